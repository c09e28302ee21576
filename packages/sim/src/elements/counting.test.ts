import { describe, expect, test } from 'vitest';
import { Bench, cube, room, spawn } from '../testing/bench.ts';

const BUTTONS = ['a', 'b', 'c'].map((id, index) => ({ type: 'button', id, at: [10 + 2 * index, 7] }));

/** Turns on just the buttons named, and waits for the signal to cross. */
function set(bench, names) {
  bench.state.statuses = bench.state.statuses.map((status, index) =>
    BUTTONS[index] ? { ...status, on: names.includes(BUTTONS[index].id) } : status,
  );
  return bench.run(2);
}

const wired = (element) => new Bench(room(18, 8), [...BUTTONS, { id: 'it', at: [9, 5], ...element }]);

test('one is on for exactly one input, and not for three', () => {
  const bench = wired({ type: 'one', inputs: ['a', 'b', 'c'] });
  const settings = ['', 'a', 'b', 'c', 'ab', 'bc', 'ac', 'abc'];
  expect(settings.filter((names) => set(bench, names).isOn('it'))).toEqual(['a', 'b', 'c']);
});

describe('a counter', () => {
  const counts = (target, ...settings) => {
    const bench = wired({ type: 'counter', inputs: ['a', 'b'], resets: ['c'], target });
    return settings.map((names) => `${set(bench, names).status('it').count}${bench.isOn('it') ? '!' : ''}`).join(' ');
  };

  test('counts each time that an input comes on, and stops at its target', () => {
    expect(counts(3, 'a', 'a', '', 'a', '', 'a', '', 'a')).toBe('1 1 1 2 2 3! 3! 3!');
  });

  test('counts an input while another is on, and two that come on together', () => {
    expect(counts(9, 'a', 'ab', '', 'ab')).toBe('1 2 2 4');
  });

  test('is held at zero by a reset, and does not count what stayed on through it', () => {
    expect(counts(1, 'a', 'ac', 'abc', 'ab', '', 'b')).toBe('1! 0 0 0 0 1!');
  });
});

describe('a zone', () => {
  const zone = (fields) => ({ type: 'zone', id: 'it', at: [5, 2.5], width: 6, ...fields });

  test.each([
    [{}, 3, true],
    [{ senses: 'robots' }, 1, true],
    [{ senses: 'robots', least: 2 }, 1, false],
    [{ senses: 'things', least: 2 }, 2, true],
  ])('with %j counts %i of a robot and two cubes', (fields, count, on) => {
    const bodies = [spawn(3), spawn(15), cube(5, 1.4), cube(7, 1.4, { id: 'other' })];
    expect(new Bench(room(18, 8), [...bodies, zone(fields)]).run(30).status('it')).toEqual({ on, count });
  });

  test.each([0, 1, 2, 3])('senses a small cube that crosses it within a tick (%i)', (offset) => {
    const bullet = cube(2 + offset, 5, { size: 0.2, velocity: [240, 0] });
    const bench = new Bench(room(38, 8), [bullet, zone({ at: [12, 5], width: 0.5 })], { maxSpeed: 300 }).run(5);
    expect(bench.eventsOf('switch').map(({ on }) => on)).toEqual([true, false]);
  });

  test('ignores a cube that only lies beside it', () => {
    expect(new Bench(room(18, 8), [cube(8.4, 1.4), zone()]).run(30).isOn('it')).toBe(false);
  });
});

describe('speech', () => {
  const line = (text, fields) => ({ type: 'speech', at: [9, 5], text, seconds: 0.1, ...fields });
  const speaking = ({ level, state }) =>
    level.file.elements
      .flatMap(({ text }, index) => (state.statuses[index]?.phase === 'speaking' ? text : []))
      .join('+');
  /** The lines that are shown, in turn, while each setting of the buttons is kept for `ticks`. */
  function heard(lines, ticks, ...settings) {
    const bench = new Bench(room(18, 8), [...BUTTONS, ...lines]);
    const shown = settings.flatMap((names) => [
      speaking(set(bench, names)),
      ...Array.from({ length: ticks }, () => speaking(bench.run(1))),
    ]);
    return shown.filter((text, index) => text !== '' && text !== shown[index - 1]);
  }

  test('is said once, or each time if it repeats', () => {
    const lines = [line('once', { inputs: ['a'] }), line('again', { inputs: ['a'], repeats: true })];
    expect(heard(lines, 25, '', 'a', 'a', '', 'a')).toEqual(['once', 'again', 'again']);
  });

  test('waits its turn, in the order that the lines were set off', () => {
    const lines = [line('third', { inputs: ['a'] }), line('second', { inputs: ['b'] }), line('first')];
    expect(heard(lines, 0, '', 'b', 'a', ...Array(12).fill(''))).toEqual(['first', 'second', 'third']);
  });

  test('stays long enough to read, and is said again after a restart', () => {
    const bench = new Bench(room(18, 8), [line('x'.repeat(42), { seconds: undefined })]).run(2);
    expect(bench.until(() => speaking(bench) === '').state.tick).toBe(2 + 5 * 60);
    expect(speaking(bench.command({ type: 'restart' }).run(1))).not.toBe('');
  });
});
