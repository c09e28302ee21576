import type { Playable } from '@throughline/campaign';
import type { JSX } from 'preact';
import { landscapeOf } from '../../engine/render/view/stills.ts';
import { useStill } from './use-still.ts';

interface Props {
  /** A level that is set there. */
  readonly playable: Playable;
  readonly class: string | undefined;
}

/** The share of the window that is above ground: the same as the picker's route takes. */
const SKY_SHARE = 0.3;

/** Pixels to one of the page's, at most. Scenery behind a menu needs no more. */
const MAX_RATIO = 1.5;

/** A place, as large as the window. */
export function Landscape({ playable, ...rest }: Props): JSX.Element {
  const pixels = (length: number): number => Math.ceil(length * Math.min(devicePixelRatio, MAX_RATIO));
  const canvas = useStill(playable, () =>
    landscapeOf(playable.level, { width: pixels(innerWidth), height: pixels(innerHeight) }, SKY_SHARE),
  );
  return <canvas ref={canvas} class={rest.class} />;
}

const GLIMPSE = { size: { width: 120, height: 168 }, skyShare: 0.84 };

const glimpses = new WeakMap<Playable, HTMLCanvasElement>();

/** A small, upright picture of a place. */
export function Glimpse({ playable, ...rest }: Props): JSX.Element {
  const canvas = useStill(playable, () => landscapeOf(playable.level, GLIMPSE.size, GLIMPSE.skyShare), glimpses);
  return <canvas ref={canvas} class={rest.class} {...GLIMPSE.size} />;
}
