import { direction, inputFrom, loadLevel, startState, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import file from './slow-cooker.json' with { type: 'json' };

/** Whether a robot that runs off the gallery with the cube, jumps and throws it can land it on the plate. */
function canThrowOntoPlate(cubeFields) {
  const moved = { spawn: { at: [17.7, 7.6] }, cube: { at: [19.2, 7.6], ...cubeFields } };
  const level = loadLevel({ ...file, elements: file.elements.map((spec) => ({ ...spec, ...moved[spec.type] })) });
  const plate = file.elements.findIndex(({ type }) => type === 'plate');
  const lands = (edge, delay, angle) => {
    let [state, jumpedAt] = [startState(level, [0]), Infinity];
    for (let tick = 0; tick < 220 && !state.statuses[plate].pressed; tick++) {
      if (state.bodies[0].position.x > edge) jumpedAt = Math.min(jumpedAt, tick);
      const pressed = { 10: ['grab'], [jumpedAt]: ['jump'], [jumpedAt + delay]: ['throw'] }[tick];
      const intent = { move: vec(tick > 30 ? 1 : 0, 0), aim: direction(angle), held: ['jump'], pressed };
      state = step(level, state, [inputFrom(intent, 0)]);
    }
    return state.statuses[plate].pressed;
  };
  const tries = [21.5, 22.6].flatMap((edge) =>
    [1, 8, 20].flatMap((delay) => [0.3, 0.7].map((up) => [edge, delay, up])),
  );
  return tries.some((given) => lands(...given));
}

test('a running jump and a throw would carry a plain cube to the plate, but not this one', () => {
  expect([canThrowOntoPlate({ mass: 20 }), canThrowOntoPlate({})]).toEqual([true, false]);
});
