import type { ThemeId } from '@throughline/sim';
import type { PlaceAmbience } from '../ambience.ts';

const MODULES: Readonly<Record<ThemeId, () => Promise<{ AMBIENCE: PlaceAmbience }>>> = {
  archive: () => import('./archive.ts'),
  canyon: () => import('./canyon.ts'),
  foundry: () => import('./foundry.ts'),
  glacier: () => import('./glacier.ts'),
  greenhouse: () => import('./greenhouse.ts'),
  observatory: () => import('./observatory.ts'),
  orbit: () => import('./orbit.ts'),
  rooftops: () => import('./rooftops.ts'),
};

export const loadAmbience = async (place: ThemeId): Promise<PlaceAmbience> => (await MODULES[place]()).AMBIENCE;
