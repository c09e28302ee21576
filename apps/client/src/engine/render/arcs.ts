import { type Forecast, forecast, type Level, length, type Scene, type SceneBody } from '@throughline/sim';

/** The predicted path of one body. */
export interface BodyArc extends Forecast {
  readonly body: SceneBody;
}

/** Arcs on the screen at once. More would be a tangle, and each costs up to four seconds of flight to work out. */
const MAX_ARCS = 4;

/** m/s at pace 1 under which a loose body counts as settling, not flying. */
const LEAST_SPEED = 0.5;

/** The arcs that the player in `seat` is shown: their robot's in flight, a throw of what it holds, and flying cubes'. */
export function arcsFor(level: Level, scene: Scene, seat: number): BodyArc[] {
  const own = scene.robots.find((robot) => robot.seat === seat);
  const isOwn = ({ id }: SceneBody): boolean => (id === seat && own?.grounded === false) || id === own?.hold?.body;
  const isHeld = ({ id }: SceneBody): boolean => scene.robots.some(({ hold }) => hold?.body === id);
  const others = scene.bodies.filter(
    (body) =>
      body.kind !== 'robot' && body.isFlying && !isHeld(body) && length(body.velocity) > LEAST_SPEED * body.pace,
  );
  return [...scene.bodies.filter(isOwn), ...others]
    .slice(0, MAX_ARCS)
    .map((body) => ({ ...forecast(level, scene, body.id), body }));
}
