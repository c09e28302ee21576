import {
  addTimes,
  dot,
  type Forecast,
  facingVector,
  forecast,
  isSolidAt,
  type Level,
  length,
  type Scene,
  type SceneBody,
} from '@throughline/sim';

/** The predicted path of one body. */
export interface BodyArc extends Forecast {
  readonly body: SceneBody;
}

/** Arcs on the screen at once. More would be a tangle, and each costs up to four seconds of flight to work out. */
const MAX_ARCS = 4;

/** m/s under which a loose body counts as settling, not flying. */
const LEAST_SPEED = 0.5;

/** Sizes from a body's centre to a point just under it. */
const UNDERFOOT = 0.6;

/** The arcs that the player in `seat` is shown: their robot's in flight, a throw of what it holds, and flying cubes'. */
export function arcsFor(level: Level, scene: Scene, seat: number): BodyArc[] {
  const own = scene.robots.find((robot) => robot.seat === seat);
  const isOwn = ({ id }: SceneBody): boolean => (id === seat && own?.grounded === false) || id === own?.hold?.body;
  const others = scene.bodies.filter((body) => isLoose(level, scene, body) && isFlying(level, body));
  return [...scene.bodies.filter(isOwn), ...others]
    .slice(0, MAX_ARCS)
    .map((body) => ({ ...forecast(level, scene, body.id), body }));
}

function isLoose({ joints }: Level, { robots }: Scene, { id, kind }: SceneBody): boolean {
  const isJointed = joints.some(({ anchors }) => anchors.some(({ body }) => body === id));
  return kind !== 'robot' && !isJointed && !robots.some(({ hold }) => hold?.body === id);
}

/** A scene has no contacts, so a body that moves level is told from one at its apex by what is under it. */
function isFlying({ grid }: Level, { position, velocity, size, down }: SceneBody): boolean {
  const downward = facingVector(down);
  if (Math.abs(dot(velocity, downward)) > LEAST_SPEED) return true;
  return length(velocity) > LEAST_SPEED && !isSolidAt(grid, addTimes(position, downward, size * UNDERFOOT));
}
