import type { Solution } from '../inputs-file/solution.ts';
import type { WallSpan } from '../level/mount.ts';
import type { Settings } from '../level/settings.ts';
import type { Terrain } from '../level/terrain.ts';
import type { Veil } from '../level/veil.ts';
import type { Element } from './element.ts';
import type { Joint } from './joint.ts';

/** A level file with its defaults filled in. It is plain data, and loads again as it is. */
export type LevelFile = Settings & { elements: Element[]; solution?: Solution };

/** A valid level, with what can be worked out once from its file. Nothing in it changes during play. */
export interface Level extends Terrain {
  readonly file: LevelFile;
  /** For each element, the parts of walls that it takes up. */
  readonly wallSpans: readonly (readonly WallSpan[])[];
  /** The indices of the platforms that can have a portal on them. */
  readonly portalPlatforms: readonly number[];
  /** For each element, the indices of the elements that drive it. */
  readonly wires: readonly (readonly number[])[];
  /** For each latch or counter, the indices of the elements that reset it. */
  readonly resets: readonly (readonly number[])[];
  readonly joints: readonly Joint[];
  readonly veils: readonly Veil[];
  /** Whether players may send sandbox commands. They may if there is no exit, and so no puzzle to cheat at. */
  readonly isSandbox: boolean;
}
