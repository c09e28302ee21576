import { signal } from '@preact/signals';

/** What a player has chosen. */
export interface Settings {
  /** Each from 0 to 1. `master` scales the other two. */
  readonly volumes: { readonly master: number; readonly effects: number; readonly ambience: number };
  /** `auto` frames the whole chamber if it can be read at that size, and follows the robot if not. */
  readonly camera: 'auto' | 'chamber' | 'follow' | 'carried';
  /** How many portals deep the views go, from 1 to `MAX_VIEW_DEPTH`. */
  readonly viewDepth: number;
  /** No particles, streaks or camera glides. */
  readonly reducedMotion: boolean;
  /** The share of real time at which a solo game runs. */
  readonly gameSpeed: number;
}

/** Deeper than any loop stays visible. */
export const MAX_VIEW_DEPTH = 32;

export const settings = signal<Settings>({
  volumes: { master: 0.8, effects: 1, ambience: 0.5 },
  camera: 'auto',
  viewDepth: MAX_VIEW_DEPTH,
  reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
  gameSpeed: 1,
});
