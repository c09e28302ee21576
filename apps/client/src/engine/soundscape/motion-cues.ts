// The sounds of bodies that no event announces, found by comparing two scenes.

import {
  clamp,
  cross,
  distance,
  dot,
  facingVector,
  type Level,
  linksBetween,
  mapVector,
  type Scene,
  type SceneBody,
  TICK_SECONDS,
  times,
  type Vec,
} from '@throughline/sim';
import { cueFrom, type PlacedCue, strengthOfImpact } from '../audio/cue.ts';

/** Metres between footfalls at full size: five a second at a run. */
const STRIDE = 1.4;

/** m/s at full size. A slower robot is only being pushed, and may be rocking on the boundary between two strides. */
const SLOWEST_WALK = 1;

/** The pitch of every other footfall, so that a run sounds like two feet and not like a clock. */
const OTHER_FOOT = 0.88;

/** m/s at full size. A smaller jolt is a body settling, or a correction from the server. */
const SOFTEST_IMPACT = 1.5;

/** Metres: the side of a plain cube, for which the impact's recipe is tuned. */
const PLAIN_CUBE = 0.8;

/** `before` is an earlier scene of the same attempt at the chamber, though not always of the tick before. */
export function cuesOfMotion(level: Level, before: Scene, after: Scene): PlacedCue[] {
  const earlier = new Map(before.bodies.map((body) => [body.id, body]));
  const held = new Set([...before.robots, ...after.robots].map(({ hold }) => hold?.body));
  const standing = new Set(after.robots.filter(({ grounded }) => grounded).map(({ seat }) => seat));
  const seconds = (after.tick - before.tick) * TICK_SECONDS;
  return after.bodies.flatMap((body) => {
    const old = earlier.get(body.id);
    // Holding and throwing both change a body's velocity sharply, and neither is an impact.
    if (!old || held.has(body.id)) return [];
    if (body.kind === 'robot') return standing.has(body.id) ? footfall(old, body) : [];
    return impact(level, body, velocityCarried(old, body, after), seconds);
  });
}

function footfall(old: SceneBody, body: SceneBody): PlacedCue[] {
  const down = facingVector(body.down);
  const strideAt = ({ position }: SceneBody): number => Math.floor(cross(down, position) / (STRIDE * body.scale));
  const isWalking = Math.abs(cross(down, body.velocity)) > SLOWEST_WALK * body.scale * body.pace;
  if (!isWalking || old.crossings !== body.crossings || strideAt(old) === strideAt(body)) return [];
  const cue = cueFrom('step', body);
  return [strideAt(body) % 2 === 0 ? cue : { ...cue, pitch: cue.pitch * OTHER_FOOT }];
}

/** The velocity that a body had, as it would be after the portal that it has since crossed. Null if that is unknown. */
function velocityCarried(old: SceneBody, body: SceneBody, { portals }: Scene): Vec | null {
  const links = linksBetween(old, body, portals);
  return (
    links?.reduce((was, link) => times(mapVector(link.transform, was), link.efficiency * link.pace), old.velocity) ??
    null
  );
}

function impact(level: Level, body: SceneBody, was: Vec | null, seconds: number): PlacedCue[] {
  // A body that is set going is silent: whatever struck it has slowed, and makes the sound.
  if (was === null || dot(was, body.velocity) >= dot(was, was)) return [];
  // In the body's own time, in which a fall ends as hard at any pace.
  const jolt = distance(was, body.velocity) / body.pace - level.file.gravity * body.scale * body.pace * seconds;
  if (jolt < SOFTEST_IMPACT * body.scale) return [];
  const pitch = clamp(Math.sqrt(PLAIN_CUBE / (body.size * body.aspect)), 0.5, 2);
  return [{ ...cueFrom('impact', body), pitch, strength: strengthOfImpact(jolt) }];
}
