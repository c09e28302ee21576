import { inputFrom, loadLevel, startState, step, vec } from '@throughline/sim';
import { expect, test } from 'vitest';
import file from './compound-interest.json' with { type: 'json' };

/** Metres up that a robot gets in the hall when it fires both ends at its feet on every tick of each fall. */
function highestByRefiring(fizzlerHeight) {
  const elements = file.elements.map((element) =>
    element.inputs?.includes('lower-guard') && fizzlerHeight ? { ...element, at: [12, fizzlerHeight] } : element,
  );
  const level = loadLevel({ ...file, elements: [{ type: 'spawn', at: [11, 6] }, ...elements] });
  let [state, highest] = [startState(level, [0]), 0];
  while (state.tick < 600) {
    const { position, velocity } = state.bodies[0];
    const pressed = velocity.y < 0 && position.y > 2.6 ? ['fireA', 'fireB'] : [];
    state = step(level, state, [inputFrom({ aim: vec(0, -1), pressed }, 0)]);
    highest = Math.max(highest, position.y);
  }
  return highest;
}

test('a robot can’t build up a bounce by firing its own pair again under the fizzler', () => {
  expect(highestByRefiring(5)).toBeGreaterThan(11);
  expect(highestByRefiring()).toBeLessThan(6.1);
});
