import type { ThemeId } from '@throughline/sim';
import type { Piece } from '../piece.ts';

const MODULES: Readonly<Record<ThemeId, () => Promise<{ PIECE: Piece }>>> = {
  archive: () => import('./archive.ts'),
  canyon: () => import('./canyon.ts'),
  foundry: () => import('./foundry.ts'),
  glacier: () => import('./glacier.ts'),
  greenhouse: () => import('./greenhouse.ts'),
  observatory: () => import('./observatory.ts'),
  orbit: () => import('./orbit.ts'),
  rooftops: () => import('./rooftops.ts'),
};

export const loadPiece = async (place: ThemeId): Promise<Piece> => (await MODULES[place]()).PIECE;
