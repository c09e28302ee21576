import { ROUNDING } from '../bodies/straddle.ts';
import { SKIN } from '../engine/planck.ts';
import { solve } from '../engine/solver.ts';
import type { Coupling, Tie } from '../engine/solver-body.ts';
import type { Encounter, Force, Touch } from '../engine/solver-input.ts';
import { backstop } from '../engine/wall-clamp.ts';
import { mirrored } from '../level/surfaces.ts';
import { heightOverWall, type Wall } from '../level/wall.ts';
import { boxAround } from '../maths/box.ts';
import { invert, mapVector } from '../maths/transform.ts';
import { dot, times, unit, type Vec } from '../maths/vec.ts';
import type { Contact } from '../model/body.ts';
import type { ElementStatus } from '../model/element.ts';
import { holderOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { heightOver, type Mouth } from '../portals/portal.ts';
import { slowestBounce } from './bounce.ts';
import { type Half, halfOf, rejoin } from './instances.ts';
import { type Mover, wallsNear } from './moving-body.ts';
import { bridgesFor, surfaceFor } from './special-walls.ts';

/** Metres behind a mouth that a contact point may lie and still be real. Points sit inside the skin, not on it. */
const CONTACT_DEPTH = 3 * SKIN;

/** What became of a body that touched something, or is jointed. */
interface Outcome {
  /** Where it hit a wall in mid-step, if it did. */
  readonly stoppedAt: Vec | null;
}

/**
 * Moves a group through `seconds` of contact with walls and each other, at the velocities that they have now. The result
 * has null for each mover that touched nothing: it is left as it was, to be flown exactly.
 */
export function collide(world: World, group: readonly Mover[], seconds: number): (Outcome | null)[] {
  const pieces: Half[] = [];
  const ties: Tie<Half>[] = [];
  const families = group.map((mover) => {
    // A held body slides along whatever it is pressed against, or the grip's own force would pin it there.
    const isSlick = holderOf(world.state, mover.body) !== undefined;
    const original = halfOf(mover, null, isSlick);
    const halves = [original];
    for (const via of mover.straddled) {
      const clone = halfOf(mover, via, isSlick);
      halves.push(clone);
      ties.push({ original, clone, transform: via.link.transform });
    }
    for (const half of halves) pieces.push(half);
    return halves;
  });
  const couplings = group.some(({ body }) => body.build.isJointed) ? couplingsOf(world, pieces) : [];

  const touches = solve<Half>({
    seconds,
    slowestBounce: group.reduce((most, { body }) => Math.max(most, slowestBounce(world, body, seconds)), 0),
    pieces,
    ties,
    couplings,
    mayTouch: (a, b) => mayTouch(world, a, b),
    wallsNear(half, box) {
      const walls = wallsNear(world, half.via ? half.mover.cloneWalls : half.mover.walls, box);
      if (world.bridges.length > 0) walls.push(...bridgesFor(world, half, box));
      return walls.filter((wall) => canMeet(half, wall));
    },
    surfaceOf: (half, wall) => surfaceFor(world, half, wall),
    counts: isReal,
    lastForces,
  });

  for (const { element, load } of couplings) world.loads[element] = load;
  return families.map((halves) => {
    const own = halves[0] as Half;
    const isTouched = noteTouches(world, own.mover, touches);
    if (!isTouched && !own.mover.body.build.isJointed) return null;
    const { body } = own.mover;
    const start = body.position;
    rejoin(body, halves);
    if (halves.length > 1) keepOutOfWalls(world, own, start);
    return own;
  });
}

/** The solver kept each half out of its own walls, but the body has since taken some of its clones' motion. */
function keepOutOfWalls(world: World, own: Half, start: Vec): void {
  const { body, walls } = own.mover;
  own.position = body.position;
  for (const wall of wallsNear(world, walls, boxAround(start, body.position, own.radius))) {
    if (!own.mouths.some((mouth) => hides(mouth, wall))) backstop(own, start, wall);
  }
  body.position = own.position;
}

function couplingsOf(world: World, pieces: readonly Half[]): (Coupling<Half> & { readonly element: number })[] {
  const pieceOf = (id: number | null): Half | null => pieces.find(({ mover }) => mover.body.id === id) ?? null;
  return world.level.joints
    .map(({ element, rule, anchors }) => {
      const ends = anchors.map(({ body, at }) => ({ piece: pieceOf(body), at }));
      const load = world.loads[element] ?? (world.state.statuses[element] as ElementStatus<'rod'>).load;
      return { element, rule, ends, load };
    })
    .filter(({ ends }) => ends.some(({ piece }) => piece));
}

/** Keeps a mover's contact forces for the next solve, and tells the world what pushed it. Returns whether anything did. */
function noteTouches(world: World, mover: Mover, touches: readonly Touch<Half>[]): boolean {
  const { body } = mover;
  const contacts: Contact[] = [];
  const pushesBefore = world.pushes.length;
  for (const { piece, against, normal, surface, forces } of touches) {
    const other = 'mover' in against ? against : null;
    if (piece.mover === mover) {
      contacts.push({ piece: piece.key, against: keyOf(against), forces });
      const by = other?.mover.body ?? null;
      const felt = piece.via?.link.flips ? mirrored(surface) : surface;
      const mayBeRim = !('mover' in against) && isRimOrFloor(piece, against);
      world.pushes.push({ body, by, normal: seenFromCentre(piece, normal), surface: felt, mayBeRim });
      if (surface.bounce > 0)
        world.state.events.push({ type: 'bounce', body: body.id, speed: dot(piece.velocity, normal) });
    } else if (other?.mover === mover) {
      world.pushes.push({
        body,
        by: piece.mover.body,
        normal: seenFromCentre(other, times(normal, -1)),
        surface,
        mayBeRim: false,
      });
    }
  }
  body.contacts = contacts;
  return world.pushes.length > pushesBefore;
}

/** Whether a wall is of the level's tiles and, for a clone, lies in the plane of the mouth that it sticks out of. */
function isRimOrFloor({ via }: Half, { key, from, to }: Wall): boolean {
  return key >= 0 && (via === null || [from, to].every((end) => heightOver(via.link.exit, end) < ROUNDING));
}

function seenFromCentre({ via }: Half, normal: Vec): Vec {
  return via ? unit(mapVector(invert(via.link.transform), normal)) : normal;
}

/** Halves and walls number themselves apart, so the last bit tells which this is. */
const keyOf = (against: Half | Wall): number => against.key * 2 + ('mover' in against ? 1 : 0);

function lastForces({ piece, against }: Encounter<Half>): readonly Force[] {
  const key = keyOf(against);
  return piece.mover.body.contacts.find((old) => old.piece === piece.key && old.against === key)?.forces ?? [];
}

function mayTouch(world: World, { mover: { body: a } }: Half, { mover: { body: b } }: Half): boolean {
  // Only a plank is long enough to come round and meet itself. A cube's halves are close only where they are hidden.
  if (a === b) return a.build.aspect > 1;
  // A robot that could stand on what it holds could lift itself.
  return holderOf(world.state, a)?.seat !== b.id && holderOf(world.state, b)?.seat !== a.id;
}

/**
 * Walls have one side. planck's have two, and round an outside corner it sometimes finds a deep overlap with the back of
 * the next wall, and throws the body out of the world. A clone's centre is in its wall, so its mouth counts as well.
 */
function canMeet({ position, via, mouths }: Half, wall: Wall): boolean {
  const isInFront =
    heightOverWall(wall, position) > -ROUNDING || (via !== null && heightOverWall(wall, via.link.exit.at) > -ROUNDING);
  return isInFront && !mouths.some((mouth) => hides(mouth, wall));
}

/** Judged by a wall's ends, not by contact points: otherwise the back of a thin wall blocks the way in. */
function hides(mouth: Mouth, wall: Wall): boolean {
  const [from, to] = [heightOver(mouth, wall.from), heightOver(mouth, wall.to)];
  return Math.max(from, to) < ROUNDING && Math.min(from, to) < -ROUNDING;
}

function isReal({ piece, against }: Encounter<Half>, points: () => readonly Vec[]): boolean {
  if (piece.mouths.length === 0 && !('mover' in against && against.mouths.length > 0)) return true;
  const mouths =
    'mover' in against
      ? [...piece.mouths, ...against.mouths]
      : piece.mouths.filter((mouth) => [against.from, against.to].some((end) => heightOver(mouth, end) < -ROUNDING));
  if (mouths.length === 0) return true;
  return points().some((point) => mouths.every((mouth) => heightOver(mouth, point) > -CONTACT_DEPTH));
}
