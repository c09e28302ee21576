import { SHARED_SOUNDS } from '../../audio/recipes.ts';
import { PRESENTATIONS } from '../../elements/registry.ts';

export const ALL_SOUNDS = [SHARED_SOUNDS, ...Object.values(PRESENTATIONS).map(({ sounds = {} }) => sounds)].flatMap(
  Object.values,
);
