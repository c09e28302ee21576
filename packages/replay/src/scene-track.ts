// The scenes for one block of ticks. Playback reads only these, so it works under any version of the rules.

import { encode } from '@msgpack/msgpack';
import { direction, type Element, type Scene, vec, wrapAngle } from '@throughline/sim';
import * as z from 'zod';
import { type DiscreteState, eventSchema, storedFormOf } from './discrete-state.ts';
import { BLOCK_TICKS } from './notes.ts';
import { patchBetween, patched } from './patch.ts';
import { changesOf, seriesSchema, sumsOf, turnsOf } from './series.ts';

/** Quantization steps per metre, m/s and turn. Each is under a pixel, even with the camera on a quarter-size robot. */
export const STEPS = { metre: 256, speed: 32, turn: 2048 } as const;

const stepsOfTurn = (angle: number): number => Math.round((angle / (2 * Math.PI)) * STEPS.turn);
const angleOf = (steps: number): number => wrapAngle(((steps & (STEPS.turn - 1)) / STEPS.turn) * 2 * Math.PI);

/** One body's x, y, speed along each and angle, or one robot's aim, for the ticks on which it is there. */
type Columns = number[][];

/** Collects one block's scenes, starting with the last scene of the block before. */
export class SceneTrack {
  private readonly first: unknown;
  private last: unknown;
  private readonly patches: [number, unknown][] = [];
  private readonly events: [number, unknown][] = [];
  private readonly motions = new Map<number, Columns>();
  private readonly aims = new Map<number, Columns>();
  ticks = 0;

  /** The first scene's events belong to the block before. */
  constructor(
    private readonly elements: readonly Element[],
    scene: Scene,
  ) {
    this.first = this.last = storedFormOf(elements, scene);
    this.trace(scene);
  }

  add(scene: Scene): void {
    this.ticks++;
    const stored = storedFormOf(this.elements, scene);
    const patch = patchBetween(this.last, stored);
    if (patch) this.patches.push([this.ticks, patch]);
    this.last = stored;
    if (scene.events.length > 0) this.events.push([this.ticks, rounded(scene.events)]);
    this.trace(scene);
  }

  pack(): Uint8Array {
    // Position changes steadily in flight and at a run, so its second difference is smaller than its first.
    const motions = [...this.motions].map(([id, [x = [], y = [], vx = [], vy = [], angle = []]]) => [
      id,
      ...[x, y].map((place) => changesOf(changesOf(place))),
      ...[vx, vy].map(changesOf),
      turnsOf(angle, STEPS.turn),
    ]);
    const aims = [...this.aims].map(([seat, [aim = []]]) => [seat, turnsOf(aim, STEPS.turn)]);
    return encode([this.first, this.patches, this.events, motions, aims], {
      forceFloat32: true,
      ignoreUndefined: true,
    });
  }

  private trace({ bodies, robots }: Scene): void {
    for (const { id, position, velocity, angle } of bodies) {
      const [x, y, vx, vy] = [
        position.x * STEPS.metre,
        position.y * STEPS.metre,
        velocity.x * STEPS.speed,
        velocity.y * STEPS.speed,
      ];
      append(this.motions, id, [x, y, vx, vy, stepsOfTurn(angle)]);
    }
    for (const { seat, aim } of robots) append(this.aims, seat, [stepsOfTurn(Math.atan2(aim.y, aim.x))]);
  }
}

/** Events hold only positions, speeds and times, and a position's precision is enough for all of them. */
function rounded(value: unknown): unknown {
  if (typeof value === 'number') return Math.round(value * STEPS.metre) / STEPS.metre;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(rounded);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, rounded(part)]));
}

function append(table: Map<number, Columns>, key: number, row: readonly number[]): void {
  const columns = table.get(key) ?? row.map(() => []);
  table.set(key, columns);
  for (const [index, column] of columns.entries()) column.push(Math.round(row[index] as number));
}

const [tick, id, series] = [z.int().min(1).max(BLOCK_TICKS), z.int().min(0), seriesSchema];

const trackSchema = z.tuple([
  z.unknown(),
  z.array(z.tuple([tick, z.unknown()])),
  z.array(z.tuple([tick, z.array(eventSchema)])),
  z.array(z.tuple([id, series, series, series, series, series])),
  z.array(z.tuple([id, series])),
]);

/** In quantization steps: more than any position or speed in a level. */
const MAX_STEPS = 1e7;

/** Decodes a block's scenes. The first is at the game's tick `firstTick`. Throws if the track is invalid. */
export function readScenes(
  body: unknown,
  firstTick: number,
  ticks: number,
  readDiscreteState: (stored: unknown) => DiscreteState,
): Scene[] {
  const [first, patchList, eventList, motionList, aimList] = trackSchema.parse(body);
  const [patches, events] = [new Map(patchList), new Map(eventList)];
  const motions = new Map(
    motionList.map(([id, x, y, ...rest]) => [id, rowsOf([sumsOf(x), sumsOf(y), ...rest].map(sumsOf))]),
  );
  const aims = new Map(aimList.map(([seat, aim]) => [seat, rowsOf([sumsOf(aim)])]));

  let [stored, discrete] = [first, readDiscreteState(first)];
  return Array.from({ length: ticks + 1 }, (_, offset): Scene => {
    if (patches.has(offset)) {
      stored = patched(stored, patches.get(offset));
      discrete = readDiscreteState(stored);
    }
    return {
      ...discrete,
      tick: firstTick + offset,
      events: events.get(offset) ?? [],
      bodies: discrete.bodies.map((body) => {
        const [x = 0, y = 0, vx = 0, vy = 0, angle = 0] = nextRow(motions.get(body.id));
        const [position, velocity] = [vec(x / STEPS.metre, y / STEPS.metre), vec(vx / STEPS.speed, vy / STEPS.speed)];
        return { ...body, position, velocity, angle: angleOf(angle) };
      }),
      robots: discrete.robots.map((robot) => ({
        ...robot,
        aim: direction(angleOf(nextRow(aims.get(robot.seat))[0] ?? 0)),
      })),
    };
  });
}

function* rowsOf(columns: Columns): Generator<number[], undefined> {
  for (let row = 0; columns.every(({ length }) => row < length); row++)
    yield columns.map((column) => column[row] as number);
}

function nextRow(rows: Generator<number[], undefined> | undefined): number[] {
  const row = rows?.next().value;
  if (!row?.every((steps) => Math.abs(steps) < MAX_STEPS)) throw new RangeError('A body has no sound place');
  return row;
}
