// The part of a scene that seldom changes, as a file stores it. The type checker compares this with `Scene`, so a change
// to one stops the build until old replays have a way to open. Each element's file in `sim` has the schema of its status.

import {
  BODY_KINDS,
  carriedFields,
  type ElementStatus,
  effectFields,
  facingVector,
  type GameEvent,
  isFaceOf,
  kindOf,
  type Level,
  LIMITS,
  LOSS_CAUSES,
  linkBetween,
  MAX_SEATS,
  type Mouth,
  type Portal,
  partnerId,
  portalsOnPlatforms,
  type Scene,
  type SceneBody,
  type SceneRobot,
  STANCES,
  tweaksSchema,
  vecSchema,
} from '@throughline/sim';
import * as z from 'zod';

/** In one scene: the level's own, as many again from a sandbox's tools, and the robots. */
export const MAX_BODIES = 2 * LIMITS.movingBodies + MAX_SEATS;

/** Larger than any length, speed or position in a level, and small enough to draw. */
const measure = z.number().min(-1e6).max(1e6);
const amount = z.number().min(0);
const count = z.int().min(0);
const [maybe, flag, facing] = [count.nullable(), z.boolean(), count.lt(8)];
const vec = vecSchema(measure);

export interface DiscreteBody extends Omit<SceneBody, 'position' | 'velocity' | 'angle' | 'isFlying'> {
  /** Only in format 1. It changes at every bounce, so later formats keep it with the motion. */
  readonly isFlying?: boolean;
}

export type DiscreteRobot = Omit<SceneRobot, 'aim'>;

export interface DiscreteState extends Omit<Scene, 'tick' | 'events' | 'bodies' | 'robots'> {
  readonly bodies: readonly DiscreteBody[];
  readonly robots: readonly DiscreteRobot[];
}

const body: z.ZodType<DiscreteBody> = z.strictObject({
  id: count,
  kind: z.enum(BODY_KINDS),
  size: z.number().min(0.01).max(64),
  aspect: z.number().min(1).max(100),
  scale: z.number().min(0.1).max(8),
  mass: amount,
  ...carriedFields,
  isFlying: flag.exactOptional(),
  crossings: count,
  lastPortal: maybe,
});

const robot: z.ZodType<DiscreteRobot> = z.strictObject({
  seat: count.lt(MAX_SEATS),
  grounded: flag,
  hold: z.strictObject({ body: count, via: maybe }).nullable(),
  stance: z.enum(STANCES).exactOptional(),
  canGrab: maybe,
  canUse: maybe,
  cable: maybe,
  checkpoint: maybe,
  tether: z.strictObject({ body: count, to: vec, crossings: count }).nullable(),
});

/** A link is stored as its effects. The rest is geometry, which follows from the two ends. */
const portal = z.strictObject({
  id: count,
  pair: z.string().max(80),
  owner: count.lt(MAX_SEATS).nullable(),
  at: vec,
  facing,
  halfWidth: z.number().min(0.2).max(8),
  /** A negative face is a side of a platform. The portal's place then follows from the platform's, and `at` is zero. */
  seating: z.strictObject({ face: z.int(), from: measure, to: measure }),
  link: z.strictObject(effectFields).nullable(),
});

export type StoredPortal = z.output<typeof portal>;

const some = <Type extends string>(...types: [Type, ...Type[]]): z.ZodEnum<{ [Name in Type]: Name }> =>
  z.enum(types) as z.ZodEnum<{ [Name in Type]: Name }>;

const event = z.discriminatedUnion('type', [
  z.object({
    type: some('crossing'),
    time: amount,
    body: count,
    portal: count,
    pair: z.string(),
    entrySpeed: measure,
    exitSpeed: measure,
  }),
  z.object({
    type: some('shot'),
    body: count,
    portal: count,
    from: vec,
    to: vec,
    refused: some('surface', 'room').nullable(),
  }),
  z.object({ type: some('land', 'bounce'), body: count, speed: measure }),
  z.object({ type: some('jump', 'grab', 'drop', 'throw', 'escape', 'clear', 'spawn'), body: count }),
  z.object({ type: some('denied'), body: count, why: some('limit', 'room', 'jointed', 'busy') }),
  z.object({
    type: some('loss'),
    body: count,
    at: vec,
    size: amount.max(64),
    to: z.enum(LOSS_CAUSES),
  }),
  z.object({
    type: some('press', 'pull', 'link', 'unlink', 'launch', 'dispense', 'checkpoint', 'equip'),
    body: count,
    element: count,
  }),
  z.object({ type: some('switch'), element: count, on: flag }),
  z.object({ type: some('solved', 'restart') }),
]);

/** Typed with `GameEvent` as input and output, so that a new kind of event fails to compile until it is listed here. */
export const eventSchema: z.ZodType<GameEvent, GameEvent extends z.input<typeof event> ? unknown : never> = event;

function portalsFrom(stored: readonly StoredPortal[]): Portal[] {
  const mouthOf = ({ at, facing, halfWidth }: StoredPortal): Mouth => ({
    at,
    facing,
    normal: facingVector(facing),
    halfWidth,
  });
  const byId = new Map(stored.map((end) => [end.id, end]));
  return stored.map((end) => {
    const other = byId.get(partnerId(end.id));
    return {
      ...end,
      ...mouthOf(end),
      link: end.link && other ? linkBetween(mouthOf(end), mouthOf(other), end.link) : null,
    };
  });
}

/** Keeps the last parse, so a part that a patch has left alone is not parsed again, and keeps its identity. */
function memoized<Part>(parse: (stored: unknown) => Part): (stored: unknown) => Part {
  let last: { readonly stored: unknown; readonly part: Part } | undefined;
  return (stored) => {
    if (last === undefined || last.stored !== stored) last = { stored, part: parse(stored) };
    return last.part;
  };
}

/** The same for a list and for each item in it. */
function memoizedList<Part>(
  most: number,
  parse: (stored: unknown, index: number) => Part,
): (stored: unknown) => readonly Part[] {
  let [lastItems, lastParts]: [readonly unknown[], readonly Part[]] = [[], []];
  return memoized((items) => {
    if (!Array.isArray(items) || items.length > most) throw new RangeError('A list is missing, or too long');
    const parts = items.map((item, index) =>
      index < lastItems.length && item === lastItems[index] ? (lastParts[index] as Part) : parse(item, index),
    );
    [lastItems, lastParts] = [items, parts];
    return parts;
  });
}

/** Makes a parser of stored discrete states for one level. It throws on any that could not be drawn in that level. */
export function discreteStateReader(level: Level): (stored: unknown) => DiscreteState {
  const { file } = level;
  const { elements } = file;
  const bodies = memoizedList(MAX_BODIES, (stored) => body.parse(stored));
  const robots = memoizedList(MAX_SEATS, (stored) => robot.parse(stored));
  const onFace = portal.refine(({ seating }) => isFaceOf(level, seating.face));
  const ends = memoizedList(2 * (LIMITS.elements + MAX_SEATS), (stored) => onFace.parse(stored));
  const portals = memoized((stored) => portalsFrom(ends(stored)));
  const kinds = elements.map(kindOf);
  const statuses = memoizedList(elements.length, (stored, index): ElementStatus => {
    const kind = kinds[index] as (typeof kinds)[number];
    const status = kind.statusSchema.parse(stored);
    if (kind.fitsLevel?.(status, level) === false) throw new RangeError('A status does not fit its level');
    return status;
  });
  const tweaksOrNull = tweaksSchema(file).nullable();
  const tweaks = memoized((stored) => tweaksOrNull.parse(stored));
  const anything = z.unknown();
  const shell = z.strictObject({
    startTick: count,
    solvedTick: maybe,
    shots: count,
    tweaks: anything,
    bodies: anything,
    robots: anything,
    portals: anything,
    statuses: anything,
  });

  /** Whether an index is null, or that of an element whose kind has this member. */
  const has = (member: 'use' | 'hasCable' | 'respawnPoint', index: number | null): boolean =>
    index === null || kinds[index]?.[member] !== undefined;
  const isConsistent = (discrete: DiscreteState): boolean => {
    const exists = (id: number | null = null): boolean => id === null || discrete.bodies.some((one) => one.id === id);
    return (
      discrete.robots.every(
        ({ seat, hold, canGrab, canUse, cable, checkpoint }) =>
          [seat, hold?.body, canGrab].every((id) => exists(id)) &&
          has('use', canUse) &&
          has('hasCable', cable) &&
          has('respawnPoint', checkpoint),
      ) && discrete.statuses.length === elements.length
    );
  };
  return (stored) => {
    const parts = shell.parse(stored);
    const discrete = {
      ...parts,
      tweaks: tweaks(parts.tweaks),
      bodies: bodies(parts.bodies),
      robots: robots(parts.robots),
      portals: portals(parts.portals),
      statuses: statuses(parts.statuses),
    };
    if (!isConsistent(discrete)) throw new RangeError('A scene refers to something that is not in it');
    return { ...discrete, portals: portalsOnPlatforms(level, discrete.statuses, discrete.portals) };
  };
}
