// Writes the scenes for one block of ticks. Playback reads only these, so it works under any version of the rules.

import type { Element, Scene } from '@throughline/sim';
import { AIM_COLUMNS, addAim, addMotion, MOTION_COLUMNS, STEPS } from './motion.ts';
import { PackedList } from './packed-list.ts';
import { patchBetween } from './patch.ts';
import { type StoredState, storedFormOf } from './stored-state.ts';
import { type Column, packTable, Table } from './table.ts';

/** Collects one block's scenes, starting with the last scene of the block before. */
export class SceneTrack {
  private readonly parts = new PackedList();
  private stored: StoredState;
  private readonly patches = new PackedList();
  private readonly events = new PackedList();
  /** By body and by seat. Each has a row for every tick on which its owner is there. */
  private readonly motions = new Map<number, Table>();
  private readonly aims = new Map<number, Table>();
  ticks = 0;

  /** The first scene's events belong to the block before. */
  constructor(
    private readonly elements: readonly Element[],
    private scene: Scene,
  ) {
    this.stored = storedFormOf(elements, scene);
    this.parts.push(this.stored);
    this.trace(scene);
  }

  add(scene: Scene): void {
    this.ticks++;
    const stored = storedFormOf(this.elements, scene, { scene: this.scene, stored: this.stored });
    const patch = patchBetween(this.stored, stored);
    if (patch) this.patches.push([this.ticks, patch]);
    this.scene = scene;
    this.stored = stored;
    if (scene.events.length > 0) this.events.push([this.ticks, rounded(scene.events)]);
    this.trace(scene);
  }

  /** Ends the block. */
  pack(): Uint8Array {
    const { parts } = this;
    parts.pushPacked(this.patches.bytes);
    parts.pushPacked(this.events.bytes);
    parts.push(packed(this.motions));
    parts.push(packed(this.aims));
    return parts.bytes;
  }

  private trace({ bodies, robots }: Scene): void {
    for (const body of bodies) addMotion(tableFor(this.motions, body.id, MOTION_COLUMNS), body);
    for (const { seat, aim } of robots) addAim(tableFor(this.aims, seat, AIM_COLUMNS), aim);
  }
}

/** Events hold only positions, speeds and times, and a position's precision is enough for all of them. */
function rounded(value: unknown): unknown {
  if (typeof value === 'number') return Math.round(value * STEPS.metre) / STEPS.metre;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(rounded);
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) copy[key] = rounded(copy[key]);
  return copy;
}

function tableFor(tables: Map<number, Table>, key: number, columns: readonly Column[]): Table {
  let table = tables.get(key);
  if (table === undefined) {
    table = new Table(columns);
    tables.set(key, table);
  }
  return table;
}

const packed = (tables: Map<number, Table>): unknown[] =>
  Array.from(tables, ([key, table]) => [key, table.rows, packTable(table)]);
