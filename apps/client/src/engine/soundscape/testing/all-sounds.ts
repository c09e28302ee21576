import { SHARED_SOUNDS } from '../../audio/shared-sounds.ts';
import { PRESENTATIONS } from '../../elements/registry.ts';

export const ALL_SOUNDS = [SHARED_SOUNDS, ...Object.values(PRESENTATIONS).map(({ sounds = {} }) => sounds)].flatMap(
  Object.values,
);
