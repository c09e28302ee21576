import { STOCK, type Stock } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tool } from '../../engine/input/sandbox/kit.ts';
import { type Brush, fill, slab } from '../../engine/render/art/brush.ts';
import { DRAWINGS } from '../../engine/render/art/drawings.ts';
import { COLOUR, css } from '../../engine/render/art/palette.ts';

/** Strokes, on a square of 24. */
const OUTLINES: Readonly<Record<Tool | 'tune' | 'reset', string>> = {
  gun: 'M6 4a3 8 0 1 0 .01 0M18 4a3 8 0 1 0 .01 0M11.99 12h.02',
  spawn: 'M13 8H5.5Q4 8 4 9.5v9Q4 20 5.5 20h9q1.5 0 1.5-1.5V12M18.5 2.5v6M15.5 5.5h6',
  drag: 'M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  paint: 'M4 4h13v5H4ZM17 6.5h3V12h-9v3M9.5 15h3v6h-3Z',
  tune: 'M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  reset: 'M5 9a7.5 7.5 0 1 1-.3 5M4.5 4v5h5',
};

export function ToolIcon({ name }: { name: keyof typeof OUTLINES }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

/** Pixels on a side: sharp on a phone's screen. */
const ICON_PIXELS = 96;

/** The share of its icon that each thing fills. */
const SHARES: Readonly<Record<Stock, number>> = {
  cube: 0.68,
  crate: 1,
  ball: 0.72,
  superball: 0.45,
  plank: 1,
  mirror: 0.72,
  key: 0.8,
};

/** It is painted with the game's own drawing of the thing. */
export function ThingIcon({ thing }: { thing: Stock }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [brush, scale] = [canvas.current?.getContext('2d') as Brush, SHARES[thing] * ICON_PIXELS];
    brush.setTransform(scale, 0, 0, -scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
    const kind = STOCK[thing].type;
    if (kind !== 'plank') return DRAWINGS[kind === 'key' ? 'rightKey' : kind].paint(brush);
    brush.rotate(0.6);
    fill(brush, slab(0, 0, 1.05, 0.18, 0.03), css(COLOUR.slate));
    fill(brush, slab(0, 0, 0.75, 0.12), css(COLOUR.cube));
  }, [thing]);
  return <canvas ref={canvas} width={ICON_PIXELS} height={ICON_PIXELS} />;
}
