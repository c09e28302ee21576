import { signal } from '@preact/signals';
import type { Level } from '@throughline/sim';
import { type Bindings, DEFAULT_BINDINGS } from './bindings.ts';

/** A player's settings. */
export interface Settings {
  /** What others in a room see. Empty until one is chosen. */
  readonly name: string;
  /** Each from 0 to 1. `master` scales the others. */
  readonly volumes: Readonly<Record<'master' | 'effects' | 'ambience' | 'music', number>>;
  /** `auto` takes the level's own. Without one it frames the whole chamber, or follows the robot if that is too small. */
  readonly camera: 'auto' | 'chamber' | 'follow' | 'carried';
  /** How many portals deep the views go, from 1 to `MAX_VIEW_DEPTH`. */
  readonly viewDepth: number;
  /** How finely the light is drawn. `auto` starts high, and steps down if frames are slow. */
  readonly quality: 'auto' | 'high' | 'low' | 'off';
  /** No particles, streaks or smooth camera moves. */
  readonly reducedMotion: boolean;
  /** Whether the narrator speaks as a chamber begins. */
  readonly story: boolean;
  /** The share of real time at which a solo game runs. */
  readonly gameSpeed: number;
  /** For the keyboard and the mouse. */
  readonly keys: Bindings;
  /** For every gamepad. */
  readonly pad: Bindings;
}

/** Deeper than any loop stays visible. */
export const MAX_VIEW_DEPTH = 32;

/** A share of real time. Any slower, and a jump feels stuck. */
export const MIN_GAME_SPEED = 0.25;

export const DEFAULT_SETTINGS: Settings = {
  name: '',
  volumes: { master: 0.8, effects: 1, ambience: 0.5, music: 0.6 },
  camera: 'auto',
  viewDepth: MAX_VIEW_DEPTH,
  quality: 'auto',
  reducedMotion: globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
  story: true,
  gameSpeed: 1,
  ...DEFAULT_BINDINGS,
};

export const settings = signal(DEFAULT_SETTINGS);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
}

/**
 * The settings, with the level's own camera unless the player has chosen one. A spectator's `camera` overrides the
 * settings.
 */
export function suitedTo(
  { file }: Level,
  chosen: Settings,
  camera: Settings['camera'] | 'free' = chosen.camera,
): Settings {
  return camera === 'free' ? chosen : { ...chosen, camera: camera === 'auto' ? (file.camera ?? camera) : camera };
}
