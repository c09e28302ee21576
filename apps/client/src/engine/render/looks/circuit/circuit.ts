import { clamp, type Level, wiringOf } from '@throughline/sim';
import type { SpriteBatch } from '../../art/sprite-batch.ts';
import type { RenderInput } from '../../render-input.ts';
import { type CircuitLayout, layOutCircuit } from './layout.ts';
import { drawPip, drawTag } from './pips.ts';
import { drawArrowhead, drawIdleWire, drawLiveWire } from './wires.ts';

/** Seconds that the light takes to run along a wire: about as long as a door takes to open. */
const LIGHTING = 0.3;

type Input = Pick<RenderInput, 'level' | 'scene' | 'settings' | 'showsCircuit'>;

/** Draws what joins switches to machines: wires, marks and pips in play, or every wire for the editor. Times are in seconds. */
export class Circuit {
  private laid: { readonly level: Level; readonly showsCircuit: boolean; readonly layout: CircuitLayout } | null = null;
  /** When each switch was last seen off. */
  private readonly offAt = new Map<number, number>();

  /** Call it before the elements are drawn. */
  drawWires(batch: SpriteBatch, input: Input, now: number): void {
    const { level, scene, settings, showsCircuit } = input;
    const [{ wires }, { signals }] = [this.layoutOf(input), wiringOf(level, scene.statuses)];
    const litOf = (source: number): number => {
      if (!signals[source]) this.offAt.set(source, now);
      const since = now - (this.offAt.get(source) ?? -Infinity);
      // A replay's clock can go back.
      return settings.reducedMotion || since < 0 ? Number(signals[source]) : clamp(since / LIGHTING, 0, 1);
    };
    for (const wire of wires) if (litOf(wire.source) < 1) drawIdleWire(batch, wire);
    for (const wire of wires) {
      const lit = litOf(wire.source);
      if (lit > 0) drawLiveWire(batch.lit('emissive'), wire, lit, settings.reducedMotion ? 0 : now);
      if (showsCircuit) drawArrowhead(batch, wire, lit > 0);
    }
  }

  /** Call it after the elements are drawn. */
  drawPips(batch: SpriteBatch, input: Input): void {
    const { level, scene } = input;
    const [{ marks, rows, tags }, { signals }] = [this.layoutOf(input), wiringOf(level, scene.statuses)];
    const bright = batch.lit('emissive');
    for (const { source, mark, at } of tags) drawTag(bright.moved(at), mark, signals[source] === true);
    for (const [mark, { source, at }] of marks.entries()) drawPip(bright.moved(at), mark, signals[source] === true);
    for (const { row, at } of rows) row.draw(bright.moved(at), { scene, signals });
  }

  private layoutOf({ level, showsCircuit = false }: Input): CircuitLayout {
    const { laid } = this;
    if (laid?.level.file.elements === level.file.elements && laid.showsCircuit === showsCircuit) return laid.layout;
    this.laid = { level, showsCircuit, layout: layOutCircuit(level, showsCircuit) };
    return this.laid.layout;
  }
}
