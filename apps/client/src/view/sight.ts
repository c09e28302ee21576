import type { GameEvent, Level, Scene } from '@throughline/sim';
import type { BodyArc } from '../arcs.ts';
import type { Screen } from '../cameras/camera.ts';
import type { Ghost } from '../sandbox/ghost.ts';
import type { Settings } from '../settings/settings.ts';
import type { ShownPing } from '../talk/talk.ts';

/** One frame's worth of something to draw. */
export interface Sight {
  readonly level: Level;
  readonly scene: Scene;
  readonly arcs: readonly BodyArc[];
  readonly pings?: readonly ShownPing[];
  /** What the player's tool would do, in a sandbox. */
  readonly ghost?: Ghost | null;
  readonly events: readonly GameEvent[];
  /** The seats that are played on this machine. It is empty for someone who only watches. */
  readonly seats: readonly number[];
  readonly covered: Screen['covered'];
  readonly settings: Pick<Settings, 'camera' | 'viewDepth' | 'reducedMotion'>;
  /** The name of the key that grabs. */
  readonly grabLabel: string;
}
