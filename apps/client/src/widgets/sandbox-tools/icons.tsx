import { SPAWNABLES, type Spawnable } from '@throughline/sim';
import { Crosshair, type LucideIcon, Move, PackagePlus, PaintRoller, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PRESENTATIONS } from '../../engine/elements/registry.ts';
import type { Tool } from '../../engine/input/sandbox/choices.ts';
import type { Canvas2D } from '../../engine/render/art/canvas.ts';
import styles from './icons.module.css';

export const TOOL_ICONS: Readonly<Record<Tool, LucideIcon>> = {
  gun: Crosshair,
  spawn: PackagePlus,
  drag: Move,
  delete: Trash2,
  paint: PaintRoller,
};

/** A sample of the tile that this character of a level's map stands for. */
export function Swatch({ paint }: { paint: string }): JSX.Element {
  return <i class={styles.swatch} data-paint={paint} />;
}

/** Pixels on a side: sharp on a phone's screen. */
const ICON_PIXELS = 96;

/** The share of its icon that each thing fills. */
const SHARES: Readonly<Record<Spawnable, number>> = {
  cube: 0.68,
  crate: 1,
  ball: 0.72,
  superball: 0.45,
  plank: 1,
  mirror: 0.72,
  key: 0.8,
};

/** The icon of a thing that can be spawned, painted with the game's own drawing of it. */
export function ThingIcon({ thing }: { thing: Spawnable }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const [ctx, scale] = [canvas.current?.getContext('2d') as Canvas2D, SHARES[thing] * ICON_PIXELS];
    ctx.setTransform(scale, 0, 0, -scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
    PRESENTATIONS[SPAWNABLES[thing].type].paintIcon(ctx);
  }, [thing]);
  return <canvas ref={canvas} width={ICON_PIXELS} height={ICON_PIXELS} />;
}
