import { NO_LOAD } from '../engine/piece.ts';
import { SKIN } from '../engine/planck.ts';
import { type Encounter, solve } from '../engine/solver.ts';
import type { Wall } from '../level/wall.ts';
import { type Box, boxAround, overlaps } from '../maths/box.ts';
import { invert, mapVector } from '../maths/transform.ts';
import { distance, times, unit, type Vec } from '../maths/vec.ts';
import { holderOf } from '../player/grab.ts';
import { cutWalls } from '../portals/cut.ts';
import { heightOver, type Mouth } from '../portals/portal.ts';
import { ROUNDING } from '../portals/straddle.ts';
import type { World } from '../world.ts';
import { type Body, type Contact, massOf } from './body.ts';
import { type Half, halvesOf, type Mover, rejoin } from './halves.ts';

/** The widest ratio of masses that the solver sees in one group. At 300 to 1, a heavy cube squeezes a light one out. */
const MAX_MASS_RATIO = 25;

/** Metres behind a mouth that a contact point may lie and still be real. Points sit inside the skin, not on it. */
const CONTACT_DEPTH = 3 * SKIN;

/**
 * Moves a group through `seconds` of contact with walls and each other, at the velocities that they have now. Returns
 * the bodies that touched something or are jointed, each with the place where it hit a wall in mid-step, if it did. The others are left as they were, to be flown exactly.
 */
export function collide(world: World, group: readonly Mover[], seconds: number): Map<Body, Vec | null> {
  const leastMass = Math.max(...group.map(({ body }) => massOf(body))) / MAX_MASS_RATIO;
  // A held body slides along whatever it is pressed against, or the grip's own force would pin it there.
  const families = group.map((mover) => halvesOf(mover, leastMass, holderOf(world.state, mover.body) !== undefined));
  const pieces = families.flat();
  const pieceOf = (id: number | null): Half | null => pieces.find(({ mover }) => mover.body.id === id) ?? null;
  const couplings = (group.some(({ body }) => body.build.isJointed) ? world.level.joints : [])
    .map(({ element, rule, anchors }) => {
      const ends = anchors.map(({ body, at }) => ({ piece: pieceOf(body), at }));
      return { element, rule, ends, load: world.loads.get(element) ?? NO_LOAD };
    })
    .filter(({ ends }) => ends.some(({ piece }) => piece));

  const { touches, stopped } = solve<Half>({
    seconds,
    pieces,
    couplings,
    ties: families.flatMap(([original, ...clones]) =>
      clones.flatMap((clone) =>
        original && clone.via ? { original, clone, transform: clone.via.link.transform } : [],
      ),
    ),
    pairs: pieces.flatMap((piece, index) =>
      pieces.slice(index + 1).flatMap((other) => (mayTouch(world, piece, other) ? [[piece, other] as const] : [])),
    ),
    wallsNear: (half, box) =>
      wallsNear(world, half.mover, box).filter((wall) => !half.mouths.some((mouth) => hides(mouth, wall))),
    counts: isReal,
    lastForces: (encounter) => {
      const { piece, against } = keysOf(encounter);
      const { contacts } = encounter.piece.mover.body;
      return contacts.find((contact) => contact.piece === piece && contact.against === against)?.forces ?? [];
    },
  });

  for (const { element, load } of couplings) world.loads.set(element, load);
  const contacts = new Map<Body, Contact[]>(group.flatMap(({ body }) => (body.build.isJointed ? [[body, []]] : [])));
  const push = (half: Half, by: Half | null, normal: Vec): void => {
    const { body } = half.mover;
    if (!contacts.has(body)) contacts.set(body, []);
    const seen = half.via ? unit(mapVector(invert(half.via.link.transform), normal)) : normal;
    world.pushes.push({ body, by: by?.mover.body ?? null, normal: seen });
  };
  for (const touch of touches) {
    const other = 'mover' in touch.against ? touch.against : null;
    push(touch.piece, other, touch.normal);
    if (other) push(other, touch.piece, times(touch.normal, -1));
    contacts.get(touch.piece.mover.body)?.push({ ...keysOf(touch), forces: touch.forces });
  }
  for (const [index, { body }] of group.entries()) {
    body.contacts = contacts.get(body) ?? [];
    if (contacts.has(body)) rejoin(body, families[index] as Half[], stopped);
  }
  return new Map(
    families.flatMap(([own]) =>
      own && contacts.has(own.mover.body) ? [[own.mover.body, stopped.get(own) ?? null]] : [],
    ),
  );
}

export function wallsNear(world: World, mover: Mover, box: Box): Wall[] {
  const barriers = world.barriers.filter((wall) => overlaps(boxAround(wall.from, wall.to, 0), box));
  return [...cutWalls(world.level.faces, mover.portals, box), ...barriers];
}

function keysOf({ piece, against }: Encounter<Half>): { piece: number; against: number } {
  // Halves and walls number themselves apart, so the last bit tells which this is.
  return { piece: piece.key, against: against.key * 2 + ('mover' in against ? 1 : 0) };
}

function mayTouch(world: World, a: Half, b: Half): boolean {
  const [first, second] = [a.mover.body, b.mover.body];
  const reach = a.radius * a.outline.reach + b.radius * b.outline.reach + 2 * SKIN;
  if (first === second || distance(a.position, b.position) > reach) return false;
  // A robot that could stand on what it holds could lift itself.
  return holderOf(world.state, first)?.seat !== second.id && holderOf(world.state, second)?.seat !== first.id;
}

/** Judged by a wall's ends, not by contact points: otherwise the back of a thin wall blocks the way in. */
function hides(mouth: Mouth, wall: Wall): boolean {
  const [from, to] = [heightOver(mouth, wall.from), heightOver(mouth, wall.to)];
  return Math.max(from, to) < ROUNDING && Math.min(from, to) < -ROUNDING;
}

function isReal({ piece, against }: Encounter<Half>, points: () => readonly Vec[]): boolean {
  const mouths =
    'mover' in against
      ? [...piece.mouths, ...against.mouths]
      : piece.mouths.filter((mouth) => [against.from, against.to].some((end) => heightOver(mouth, end) < -ROUNDING));
  if (mouths.length === 0) return true;
  return points().some((point) => mouths.every((mouth) => heightOver(mouth, point) > -CONTACT_DEPTH));
}
