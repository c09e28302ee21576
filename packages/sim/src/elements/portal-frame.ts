import * as z from 'zod';
import { type Problem, quote } from '../files/problems.ts';
import { id, idOf, mountFields, point, portalWidth, toVec } from '../level/fields.ts';
import type { WallSpan } from '../level/mount.ts';
import { MAX_SEATS } from '../limits.ts';
import { facingFromDegrees, turned } from '../maths/facing.ts';
import { addTimes, leftOf, times, type Vec } from '../maths/vec.ts';
import type { Element } from '../model/element.ts';
import type { Level } from '../model/level.ts';
import type { World } from '../model/world.ts';
import { refreshPortals } from '../motion/eject.ts';
import type { Passage } from '../pair-rules/define.ts';
import { frameEffects } from '../pair-rules/effects.ts';
import { frameRuleFields, type LinkEffects } from '../pair-rules/fields.ts';
import { letGoThrough } from '../player/grab.ts';
import { type Placement, type Portal, pairOf, placementOf } from '../portals/portal.ts';
import { defineKind } from './kind.ts';
import { outOfWall, ownMount } from './mounted.ts';
import { checkInAir, checkReference } from './references.ts';
import { count, type StatusOf } from './status.ts';

// Level files are written in the order of these fields, and released ones have `turnsGravity` before `plug`.
const { turnsGravity, ...otherRuleFields } = frameRuleFields;

const schema = z.strictObject({
  type: z.literal('frame'),
  id,
  ...mountFields,
  width: portalWidth,
  link: idOf('frame').optional().describe('The id of the frame that it leads to at the start'),
  upsideDown: z.boolean().default(false).describe('Whether its lintel is at the bottom, or on a floor at the left'),
  turnsGravity,
  plug: point.optional().describe('Where robots rewire it. Without this, just in front of it'),
  ...otherRuleFields,
});

type PortalFrame = z.output<typeof schema>;

const statusSchema = z.strictObject({
  /** The index of the frame that it leads to. */
  link: count.nullable(),
});

type Status = StatusOf<typeof statusSchema>;

/** Metres from a frame's wall to its plug, and from its middle toward its lintel, in its half widths. */
const PLUG = { out: 1.1, up: 0.75 };

/** 1 if its lintel is to the left as one looks out of it, or -1. That is upward on a wall, and rightward on a floor. */
function sideOfLintel({ facing, upsideDown }: PortalFrame): number {
  return turned(facingFromDegrees(facing), 2) < 4 === upsideDown ? -1 : 1;
}

/** The unit vector from a frame's middle to its lintel. What goes in by one lintel comes out by the other. */
export const towardLintel = (spec: PortalFrame): Vec => times(leftOf(outOfWall(spec).direction), sideOfLintel(spec));

export function plugOf(spec: PortalFrame): Vec {
  if (spec.plug) return toVec(spec.plug);
  const { from, direction } = outOfWall(spec);
  return addTimes(addTimes(from, direction, PLUG.out), towardLintel(spec), (PLUG.up * spec.width) / 2);
}

/** The frames that name this one as their link, or that it names. */
function partnersOf(spec: PortalFrame, elements: readonly Element[]): number[] {
  return elements.flatMap((other, index) => {
    if (other.type !== 'frame' || other === spec) return [];
    return (spec.link !== undefined && spec.link === other.id) || (spec.id !== undefined && other.link === spec.id)
      ? index
      : [];
  });
}

/** A portal that the players link: the grab key takes the cable from one frame's plug, and puts it in another's. */
export const frame = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A portal that the players link to other frames.',
  example: { at: [1, 2], facing: 0 },
  start: { link: null },
  begin: (spec, level): Status => ({ link: partnersOf(spec, level.file.elements)[0] ?? null }),
  fitsLevel: ({ link }, level): boolean => link === null || level.file.elements[link]?.type === 'frame',
  mounts: ownMount,
  check(spec, { elements, grid }): Problem[] {
    const { link, plug } = spec;
    const isOther = (named: Element): boolean => named.type === 'frame' && named !== spec;
    const partners = partnersOf(spec, elements).map((index) => quote(elements[index]?.id ?? `frame-${index}`));
    return [
      ...(link === undefined ? [] : checkReference(elements, ['link'], link, 'another frame', isOther)),
      ...(partners.length > 1
        ? [{ path: [], cause: `is linked to ${partners.join(' and ')}, but a frame has one link` }]
        : []),
      ...(plug ? checkInAir(grid, ['plug'], plug) : []),
    ];
  },
  portals(spec, { link }, index, level, faceOf): Portal[] {
    if (link !== null && link < index) return [];
    const other = link === null ? spec : (level.file.elements[link] as PortalFrame);
    const flips = sideOfLintel(spec) === sideOfLintel(other);
    const effectsOf = ({ isForward }: Passage): LinkEffects => ({
      ...(isForward ? frameEffects(spec, other) : frameEffects(other, spec)),
      flips,
    });
    const identity = { number: MAX_SEATS + index, name: spec.id ?? `frame-${index}`, owner: null };
    const ends = [placementOfFrame(level, index), link === null ? null : placementOfFrame(level, link)] as const;
    return pairOf(faceOf, identity, effectsOf, ends);
  },
  hasCable: true,
  handle: plugOf,
  use(_spec, robot, world, index): void {
    const { cable } = robot;
    robot.cable = cable === null ? index : null;
    const type = cable === null ? 'pull' : cable === index ? 'unlink' : 'link';
    world.state.events.push({ type, body: robot.seat, element: index });
    if (cable !== null) rewire(world, cable, index);
  },
});

function placementOfFrame({ file, wallSpans }: Level, index: number): Placement {
  return placementOf(wallSpans[index]?.[0] as WallSpan, (file.elements[index] as PortalFrame).width);
}

/** Links two frames, or with one frame twice unlinks it. Whatever they led to before leads nowhere. */
function rewire(world: World, a: number, b: number): void {
  const statuses = [...world.state.statuses];
  if (a !== b && (statuses[a] as Status).link === b) return;
  for (const end of [a, b]) {
    const { link } = statuses[end] as Status;
    if (link === null) continue;
    statuses[link] = statuses[end] = { link: null };
    letGoThrough(world, MAX_SEATS + Math.min(end, link));
  }
  if (a !== b) {
    statuses[a] = { link: b };
    statuses[b] = { link: a };
  }
  world.state.statuses = statuses;
  refreshPortals(world);
}
