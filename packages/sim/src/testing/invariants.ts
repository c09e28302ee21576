// What must hold on every tick of every game, however badly it is played.

import { cornersOf, innerRadius } from '../bodies/outline.ts';
import { admits } from '../bodies/straddle.ts';
import { between, heightOver, isOver, isSolidAt, mapPoint, startState, step, worldOf } from '../index.ts';
import { mashing, seeded } from './mayhem.ts';
import { randomRoom } from './random-room.ts';

/** A body is in a wall if this share of it, shrunk about its centre, still is. */
const CORE = 0.75;

/** Ticks for which a body may be in a wall. The solver eases one out in far fewer. */
const STUCK_TICKS = 60;

/** Crossings at no speed to speak of. A body that ought to have settled makes this many in half a second. */
const MAX_DITHERS = 120;

/** Whether a point of a body is in a wall, having followed it through any portal that lies between it and the centre. */
function isBuried({ level, open }, body, point) {
  const portal = open.find((candidate) => {
    const [centre, tip] = [heightOver(candidate, body.position), heightOver(candidate, point)];
    return (
      admits(candidate, body) &&
      centre > -1e-6 &&
      tip < 0 &&
      isOver(candidate, between(body.position, point, centre / (centre - tip)))
    );
  });
  if (portal === undefined) return isSolidAt(level.grid, point);
  const beyond = mapPoint(portal.link.transform, point);
  const isInAnother = open.some(
    (other) =>
      heightOver(other, beyond) < 0 && heightOver(other, beyond) > -4 * innerRadius(body) && isOver(other, beyond),
  );
  return isSolidAt(level.grid, beyond) && !isInAnother;
}

export const isInAWall = (world, body) =>
  cornersOf(body).some((corner) => isBuried(world, body, between(body.position, corner, CORE)));

const isFiniteThroughout = (value) =>
  typeof value === 'number'
    ? Number.isFinite(value)
    : typeof value !== 'object' || value === null || Object.values(value).every(isFiniteThroughout);

/** Watches the states of one game, and says what is wrong with each. */
export function referee(level) {
  const buriedSince = new Map();
  let dithers = 0;
  return (state) => {
    const world = worldOf(level, state);
    const faults = isFiniteThroughout(state) ? [] : ['a number is not finite'];
    for (const event of state.events) {
      if (event.type === 'escape') faults.push(`body ${event.body} escaped`);
      if (event.entrySpeed < 1e-3 && ++dithers === MAX_DITHERS) faults.push(`body ${event.body} dithers in a portal`);
      if (event.type !== 'crossing' || state.robots.some(({ seat }) => seat === event.body)) continue;
      const { scale, efficiency } = world.open.find(({ id }) => id === event.portal).link;
      const due = Math.min(level.file.maxSpeed, event.entrySpeed * scale * efficiency);
      if (Math.abs(event.exitSpeed - due) > 1e-9 * due + 1e-12)
        faults.push(`body ${event.body} came out at the wrong speed`);
    }
    for (const body of state.bodies) {
      if (body.scale < 0.25 || body.scale > 4) faults.push(`body ${body.id} has scale ${body.scale}`);
      if (!isInAWall(world, body)) buriedSince.set(body.id, state.tick);
      if (state.tick - (buriedSince.get(body.id) ?? 0) === STUCK_TICKS)
        faults.push(`body ${body.id} is stuck in a wall`);
    }
    return faults;
  };
}

/** Two players mash every button in a random room. Stops at the first fault. */
export function brawl(seed, ticks, watch = () => {}) {
  const level = randomRoom(seeded(seed));
  const judge = referee(level);
  let state = startState(level, [0, 1]);
  for (const inputs of mashing(seed, ticks)) {
    state = step(level, state, inputs);
    watch(state, level);
    const faults = judge(state);
    if (faults.length > 0) return { level, state, faults };
  }
  return { level, state, faults: [] };
}
