// The baseline: the same walls and bodies in one stock planck world that lives on from tick to tick. Its portals are the
// usual cheap kind, which move a body when it reaches one. It has no straddling, no saved state and no game rules.

import { createRequire } from 'node:module';
import {
  BUTTON,
  heightOver,
  isOver,
  MOVE_STEPS,
  mapAngle,
  mapPoint,
  mapVector,
  sceneOf,
  startState,
  TICK_SECONDS,
} from '@throughline/sim';

// Loaded apart from the bundle, so that this copy has the engine's own sine, and none of our types in its inline caches.
const { Box, Chain, Circle, Polygon, World } = createRequire(import.meta.url)('planck');

const [RUN_SPEED, JUMP_SPEED] = [7, 8];

const RUNNING = { moveX: MOVE_STEPS, pressed: 0 };

export function barePlanck({ level, inputs }) {
  const world = new World({ gravity: { x: 0, y: -level.file.gravity } });
  const [ground, faces] = [world.createBody(), new Set(level.faces.all)];
  for (const first of faces) {
    const corners = [];
    for (let face = first; faces.delete(face); face = level.faces.all[face.after]) corners.push(face.from);
    ground.createFixture(new Chain(corners, true), { friction: 0.6 });
  }

  const state = startState(level, [...inputs.keys()]);
  const portals = sceneOf(level, state).portals.filter(({ link }) => link);
  const bodies = state.bodies.map(({ id, build, position, velocity, spin }) => {
    const [isRobot, radius] = [build.kind === 'robot', build.size / 2];
    const body = world.createDynamicBody({
      position,
      linearVelocity: velocity,
      angularVelocity: spin,
      fixedRotation: isRobot,
    });
    const octagon = Array.from({ length: 8 }, (_, corner) => ((corner + 0.5) * Math.PI) / 4).map((angle) => ({
      x: 1.082 * radius * Math.cos(angle),
      y: 1.082 * radius * Math.sin(angle),
    }));
    const { friction, restitution, mass } = build;
    const isBall = build.kind === 'ball';
    body.createFixture(isRobot ? new Polygon(octagon) : isBall ? new Circle(radius) : new Box(radius, radius), {
      friction,
      restitution,
      density: mass / (isBall ? Math.PI * radius ** 2 : build.size ** 2),
    });
    return { body, isRobot, radius, id };
  });

  let crossings = 0;
  /** Robots run to the right, unless they are `steered` by an input for each seat. */
  function tick(steered) {
    for (const { body, isRobot, radius, id } of bodies) {
      const [position, velocity] = [body.getPosition(), body.getLinearVelocity()];
      if (isRobot) {
        const { moveX, pressed } = steered?.[id] ?? RUNNING;
        body.setLinearVelocity({
          x: (RUN_SPEED * moveX) / MOVE_STEPS,
          y: pressed & BUTTON.jump ? JUMP_SPEED : velocity.y,
        });
      }
      for (const portal of portals) {
        const { normal, link } = portal;
        const [height, speed] = [heightOver(portal, position), -velocity.x * normal.x - velocity.y * normal.y];
        if (speed <= 0 || height < 0 || height > radius + speed * TICK_SECONDS + 0.05 || !isOver(portal, position))
          continue;
        const behind = { x: position.x - 2 * height * normal.x, y: position.y - 2 * height * normal.y };
        body.setTransform(mapPoint(link.transform, behind), isRobot ? 0 : mapAngle(link, body.getAngle()));
        body.setLinearVelocity(mapVector(link.transform, velocity));
        crossings++;
        break;
      }
    }
    world.step(TICK_SECONDS, 8, 3);
  }
  return { tick, bodies, crossings: () => crossings, awake: () => bodies.filter(({ body }) => body.isAwake()).length };
}
