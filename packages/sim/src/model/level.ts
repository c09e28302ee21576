import type { WallSpan } from '../level/mount.ts';
import type { Settings } from '../level/settings.ts';
import type { Terrain } from '../level/terrain.ts';
import type { Element } from './element.ts';
import type { Joint } from './joint.ts';

/** A level file with its defaults filled in. It is plain data, and loads again as it is. */
export type LevelFile = Settings & { elements: Element[] };

/** A valid level, with what can be worked out once from its file. Nothing in it changes during play. */
export interface Level extends Terrain {
  readonly file: LevelFile;
  /** For each element, the parts of walls that it takes up. */
  readonly wallSpans: readonly (readonly WallSpan[])[];
  /** For each element, the indices of the elements that drive it. */
  readonly wires: readonly (readonly number[])[];
  /** For each latch, the indices of the elements that turn it off. */
  readonly resets: readonly (readonly number[])[];
  readonly joints: readonly Joint[];
  /** Whether players may send sandbox commands. They may if there is no exit, and so no puzzle to cheat at. */
  readonly isSandbox: boolean;
}
