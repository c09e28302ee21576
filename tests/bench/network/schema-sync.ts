// The baseline: the same scene kept in step by stock Colyseus schema, with each body's pose and each robot's aim as
// 32-bit floats. Only what has changed is sent, 30 times a second.

import { Encoder, schema, t } from '@colyseus/schema';

export const Body = schema({ x: t.float32(), y: t.float32(), angle: t.float32(), aim: t.float32() }, 'Body');
export const World = schema({ tick: t.uint32(), bodies: t.array(Body) }, 'World');

/** The patches for a run of states, one for each tick. `inputs` has each tick's, by tick. */
export function schemaSync(states, inputs) {
  const world = new World();
  world.bodies.push(...states[0].bodies.map(() => new Body()));
  const encoder = new Encoder(world);
  const sent = { bytes: 0, messages: 0 };
  for (const [index, { tick, bodies }] of states.entries()) {
    if (index % 2 === 1) continue;
    world.tick = tick;
    for (const [place, { position, angle }] of bodies.entries()) {
      const pose = { x: position.x, y: position.y, angle, aim: inputs.get(tick)[place]?.aim ?? 0 };
      for (const [field, value] of Object.entries(pose)) world.bodies[place][field] = Math.fround(value);
    }
    const patch = encoder.encode();
    encoder.discardChanges();
    // The first holds the whole state, which our stream also sends once and which is counted for neither.
    if (index === 0) continue;
    sent.bytes += patch.length;
    sent.messages++;
  }
  return sent;
}
