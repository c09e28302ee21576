import { type Chamber, type Chapter, playersOf } from '../chamber.ts';
import { basics } from './basics/index.ts';
import { colour } from './colour/index.ts';
import { cubes } from './cubes/index.ts';
import { detours } from './detours/index.ts';
import { encore } from './encore/index.ts';
import { finale } from './finale/index.ts';
import { frames } from './frames/index.ts';
import { gravity } from './gravity/index.ts';
import { light } from './light/index.ts';
import { momentum } from './momentum/index.ts';
import { motion } from './motion/index.ts';
import { pace } from './pace/index.ts';
import { size } from './size/index.ts';

/** In playing order. */
export const CHAPTERS: readonly Chapter[] = [
  basics,
  detours,
  cubes,
  momentum,
  light,
  size,
  gravity,
  frames,
  pace,
  colour,
  motion,
  finale,
  encore,
];

/** In playing order. */
export const CHAMBERS: readonly Chamber[] = CHAPTERS.flatMap(({ chambers }) => chambers);

/** Those that need two players, in playing order. */
export const CO_OP_CHAMBERS: readonly Chamber[] = CHAMBERS.filter((chamber) => playersOf(chamber) > 1);

export function chamberNamed(id: string): Chamber | undefined {
  return CHAMBERS.find((chamber) => chamber.id === id);
}
