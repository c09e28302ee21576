import type { GameEvent, Level, Scene } from '@throughline/sim';
import type { ToolPreview } from '../input/sandbox/tool-preview.ts';
import type { Settings } from '../settings/settings.ts';
import type { BodyArc } from './arcs.ts';
import type { Camera, Screen } from './cameras/camera.ts';
import type { PanZoom } from './cameras/free.ts';
import type { ShownEcho } from './shown-echo.ts';
import type { ShownGesture } from './shown-gesture.ts';
import type { ShownPing } from './shown-ping.ts';

/** How a spectator or a replay's viewer wants one frame shown. */
export interface PlaybackView {
  readonly camera: Settings['camera'] | 'free';
  readonly panZooms: readonly PanZoom[];
  /** Where a free camera starts. The default is where the last camera stood. */
  readonly freeView?: Camera | undefined;
  /** Whether time has jumped since the last frame. No camera move or animation continues across a cut. */
  readonly isCut: boolean;
  readonly isAudible: boolean;
  /** The match's own clock, so that effects slow down and stop with it, and a clock for the camera that never stops. */
  readonly seconds: number;
  readonly cameraSeconds: number;
}

/** Everything that is needed to draw one frame. */
export interface RenderInput {
  readonly level: Level;
  readonly scene: Scene;
  readonly arcs: readonly BodyArc[];
  readonly pings?: readonly ShownPing[];
  readonly gestures?: readonly ShownGesture[] | undefined;
  /** What the player's tool would do, in a sandbox. */
  readonly toolPreview?: ToolPreview | null;
  /** The scene of the replay that the player is racing. */
  readonly rival?: Scene | null | undefined;
  readonly echoes?: readonly ShownEcho[] | undefined;
  /** Ticks of the game for each that passes: negative while it is rewound, and 0 while it is held. The default is 1. */
  readonly timeRate?: number | undefined;
  readonly events: readonly GameEvent[];
  /** The seats that are played on this machine, or the one that a spectator follows. It is empty for a demo. */
  readonly seats: readonly number[];
  readonly named?: readonly { readonly seat: number; readonly name: string }[] | undefined;
  readonly playbackView?: PlaybackView | undefined;
  /** The editor shows what players don't see: gates, hidden zones and speech, and every wire between them. */
  readonly showsCircuit?: boolean;
  /** The lab leaves out windows and props, which would compete with its diagram. */
  readonly isBare?: boolean;
  /** Whether the player has drawn the follow camera back, to see the whole chamber. */
  readonly showsWhole?: boolean;
  readonly covered: Screen['covered'];
  /** The part of the page that touch controls leave free. */
  readonly playfield?: Element | null;
  readonly settings: Pick<Settings, 'camera' | 'viewDepth' | 'reducedMotion' | 'quality'>;
  /** The name of the key that grabs. */
  readonly grabLabel: string;
}
