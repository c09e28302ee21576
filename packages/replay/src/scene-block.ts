// Reads the scenes of one block. All of the block is checked at once, and a scene is put together when it is asked for.

import { type GameEvent, MAX_SEATS, type Scene } from '@throughline/sim';
import * as z from 'zod';
import { type DiscreteState, eventSchema, MAX_BODIES } from './discrete-state.ts';
import { AIM_COLUMNS, aimAt, bodyAt, MOTION_COLUMNS } from './motion.ts';
import { BLOCK_TICKS } from './notes.ts';
import { patched } from './patch.ts';
import { type Column, MAX_ROWS, type Table, tableOf, unpackTable } from './table.ts';

/** A body's id or a robot's seat, and its table. */
type Entry = readonly [number, Table];

const [tick, id] = [z.int().min(1).max(BLOCK_TICKS), z.int().min(0)];

const trackOf = (motions: z.ZodType<Entry[]>, aims: z.ZodType<Entry[]>) =>
  z.tuple([
    z.unknown(),
    z.array(z.tuple([tick, z.unknown()])),
    z.array(z.tuple([tick, z.array(eventSchema)])),
    motions,
    aims,
  ]);

/** A few bytes can stand for many rows, so no more are unpacked than `most` owners on every tick would have. */
const packed = (columns: readonly Column[], most: number): z.ZodType<Entry[]> =>
  z
    .array(z.tuple([id, z.int().min(1).max(MAX_ROWS), z.instanceof(Uint8Array)]))
    .refine((entries) => entries.reduce((sum, [, rows]) => sum + rows, 0) <= most * MAX_ROWS)
    .transform((entries) => entries.map(([key, rows, bytes]): Entry => [key, unpackTable(columns, rows, bytes)]));

const trackSchema = trackOf(packed(MOTION_COLUMNS, MAX_BODIES), packed(AIM_COLUMNS, MAX_SEATS));

/** Format 1 has a list of differences where later formats have a table's column. */
const series = z.array(z.int()).max(MAX_ROWS);

function sumsOf(changes: readonly number[]): number[] {
  let sum = 0;
  return changes.map((change) => {
    sum += change;
    return sum;
  });
}

const format1Motion = z.tuple([id, series, series, series, series, series]).transform(([key, x, y, ...rest]): Entry => {
  return [key, tableOf(MOTION_COLUMNS, [sumsOf(x), sumsOf(y), ...rest].map(sumsOf))];
});
const format1Aim = z.tuple([id, series]).transform(([key, aim]): Entry => [key, tableOf(AIM_COLUMNS, [sumsOf(aim)])]);
const format1Schema = trackOf(z.array(format1Motion), z.array(format1Aim));

/** Where a body or a robot is in its table, for as long as it is there on every tick. */
interface Rows {
  readonly table: Table;
  /** The row for a tick is its offset in the block, less this. */
  readonly missed: number;
}

/**
 * For each tick's list of keys, their tables and rows. A key that is absent for a tick has no row for it. Throws if a
 * table is missing or too short.
 */
function rowsByTick<Part>(
  lists: readonly (readonly Part[])[],
  keyOf: (part: Part) => number,
  entries: readonly Entry[],
): (readonly Rows[])[] {
  const tables = new Map(entries.map(([key, table]) => [key, { table, used: 0 }]));
  const byTick: (readonly Rows[])[] = [];
  while (byTick.length < lists.length) {
    const from = byTick.length;
    const list = lists[from] as readonly Part[];
    const hasSameKeys = (other?: readonly Part[]): boolean =>
      other === list ||
      (other?.length === list.length && other.every((part, index) => keyOf(part) === keyOf(list[index] as Part)));
    let to = from + 1;
    while (lists[to] === lists[to - 1] || hasSameKeys(lists[to])) to++;
    const rows = list.map((part): Rows => {
      const found = tables.get(keyOf(part));
      if (!found || found.used + to - from > found.table.rows) throw new RangeError('A body has no place');
      found.used += to - from;
      return { table: found.table, missed: to - found.used };
    });
    while (byTick.length < to) byTick.push(rows);
  }
  return byTick;
}

/** Scenes kept, since each frame of playback asks several times for the two that it lies between. */
const KEPT_SCENES = 4;

/** Its scenes are at offsets from 0 to `ticks`. */
export class SceneBlock {
  private readonly states: DiscreteState[] = [];
  private readonly events: ReadonlyMap<number, readonly GameEvent[]>;
  private readonly motions: readonly (readonly Rows[])[];
  private readonly aims: readonly (readonly Rows[])[];
  private readonly kept: Scene[] = [];

  /** The first scene is at the game's tick `firstTick`. Throws if the body is invalid. */
  constructor(
    body: unknown,
    format: number,
    private readonly firstTick: number,
    ticks: number,
    readDiscreteState: (stored: unknown) => DiscreteState,
  ) {
    const [first, patchList, eventList, motions, aims] = (format === 1 ? format1Schema : trackSchema).parse(body);
    const patches = new Map(patchList);
    let [stored, state] = [first, readDiscreteState(first)];
    for (let offset = 0; offset <= ticks; offset++) {
      if (patches.has(offset)) {
        stored = patched(stored, patches.get(offset));
        state = readDiscreteState(stored);
      }
      this.states.push(state);
    }
    this.events = new Map(eventList);
    const [bodies, robots] = [this.states.map((one) => one.bodies), this.states.map((one) => one.robots)];
    this.motions = rowsByTick(bodies, (one) => one.id, motions);
    this.aims = rowsByTick(robots, (one) => one.seat, aims);
  }

  eventsAt(offset: number): readonly GameEvent[] {
    return this.events.get(offset) ?? [];
  }

  sceneAt(offset: number): Scene {
    const known = this.kept[offset % KEPT_SCENES];
    if (known?.tick === this.firstTick + offset) return known;
    const scene = this.assemble(offset);
    this.kept[offset % KEPT_SCENES] = scene;
    return scene;
  }

  private assemble(offset: number): Scene {
    const { startTick, solvedTick, shots, bodies, robots, portals, statuses, tweaks } = this.states[
      offset
    ] as DiscreteState;
    const [motions, aims] = [this.motions[offset] as Rows[], this.aims[offset] as Rows[]];
    return {
      tick: this.firstTick + offset,
      startTick,
      solvedTick,
      shots,
      bodies: bodies.map((body, index) => {
        const { table, missed } = motions[index] as Rows;
        return bodyAt(body, table, offset - missed);
      }),
      robots: robots.map((robot, index) => {
        const { table, missed } = aims[index] as Rows;
        return { aim: aimAt(table, offset - missed), ...robot };
      }),
      portals,
      statuses,
      tweaks,
      events: this.eventsAt(offset),
    };
  }
}
