// What must hold on every tick of every game, however badly it is played.

import { isInPlatform } from '../bodies/free-space.ts';
import { cornersOf, innerRadius } from '../bodies/outline.ts';
import { admits, ROUNDING } from '../bodies/straddle.ts';
import { veilSidesNear } from '../bodies/veils.ts';
import { between, boxAround, heightOver, isOver, isSolidAt, length, mapPoint, worldOf } from '../index.ts';

/** A body is in a wall if this share of it, shrunk about its centre, still is. */
const CORE = 0.75;

/** Ticks for which a body may be in a wall. The solver eases one out in far fewer. */
const STUCK_TICKS = 60;

/** Crossings at no speed to speak of. A body that ought to have settled makes this many in half a second. */
const MAX_DITHERS = 120;

/** Whether a point of a body is in a wall, having followed it through any portal that lies between it and the centre. */
function isBuried(world, body, point) {
  const { level, open } = world;
  const isSolid = (place) => isSolidAt(level.grid, place) || isInPlatform(world, place);
  // A point on an opening's plane is in the air at both ends, though a ceiling's or a right wall's tile includes that line.
  if (
    open.some((mouth) => admits(mouth, body) && isOver(mouth, point) && Math.abs(heightOver(mouth, point)) < ROUNDING)
  )
    return false;
  const portal = open.find((candidate) => {
    const [centre, tip] = [heightOver(candidate, body.position), heightOver(candidate, point)];
    return (
      admits(candidate, body) &&
      centre > -1e-6 &&
      tip < 0 &&
      isOver(candidate, between(body.position, point, centre / (centre - tip)))
    );
  });
  if (portal === undefined) return isSolid(point);
  const beyond = mapPoint(portal.link.transform, point);
  const isInAnother = open.some(
    (other) =>
      heightOver(other, beyond) < 0 && heightOver(other, beyond) > -4 * innerRadius(body) && isOver(other, beyond),
  );
  return isSolid(beyond) && !isInAnother;
}

export const isInAWall = (world, body) =>
  cornersOf(body).some((corner) => isBuried(world, body, between(body.position, corner, CORE)));

/** Whether a veil that is solid to a body reaches within half its inner radius of its centre. */
const isInAVeil = ({ level }, body) =>
  // Until a new body moves, it is not known which veils let it out. A hazard on a spawn makes a robot new on every tick.
  body.inVeils !== null &&
  veilSidesNear(level, body, null, boxAround(body.position, body.position, innerRadius(body) / 2)).length > 0;

const isFiniteThroughout = (value) =>
  typeof value === 'number'
    ? Number.isFinite(value)
    : typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);

function hasRightSpeed({ file }, { entrySpeed, exitSpeed }, { scale, efficiency, pace, motion }) {
  const due = Math.min(file.maxSpeed, entrySpeed * scale * efficiency * pace);
  // An event has only speeds, so what moving ends add is known only within these bounds.
  const added = motion ? length(motion.entry) * scale * efficiency * pace + length(motion.exit) : 0;
  return Math.abs(exitSpeed - due) <= 1e-9 * due + 1e-12 + added * (1 + 1e-9);
}

/** Watches every state of one game in turn, and says what is wrong with each. */
export function referee(level) {
  let stuckFor = new Map();
  let wasOpen = [];
  let dithers = 0;
  return (state) => {
    const world = worldOf(level, state);
    const faults = isFiniteThroughout(state) ? [] : ['a number is not finite'];
    for (const event of state.events) {
      if (event.type === 'escape') faults.push(`body ${event.body} escaped`);
      if (event.entrySpeed < 1e-3 && ++dithers === MAX_DITHERS) faults.push(`body ${event.body} dithers in a portal`);
      if (event.type !== 'crossing' || state.robots.some(({ seat }) => seat === event.body)) continue;
      // A portal can open before a crossing, or close after it, in the same tick.
      const portals = [...world.open, ...wasOpen].filter(({ id }) => id === event.portal);
      if (portals.length > 0 && !portals.some(({ link }) => hasRightSpeed(level, event, link)))
        faults.push(`body ${event.body} came out at the wrong speed`);
    }
    const stuck = new Map();
    for (const body of state.bodies) {
      if (body.scale < 0.25 || body.scale > 4) faults.push(`body ${body.id} has scale ${body.scale}`);
      if (body.pace < 0.25 || body.pace > 4) faults.push(`body ${body.id} has pace ${body.pace}`);
      const where = isInAWall(world, body) ? 'wall' : isInAVeil(world, body) && 'veil';
      if (where) stuck.set(body.id, (stuckFor.get(body.id) ?? 0) + 1);
      if (stuck.get(body.id) === STUCK_TICKS) faults.push(`body ${body.id} is stuck in a ${where}`);
    }
    [stuckFor, wasOpen] = [stuck, world.open];
    return faults;
  };
}
