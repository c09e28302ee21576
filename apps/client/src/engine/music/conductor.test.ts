import { expect, test } from 'vitest';
import { Conductor } from './conductor.ts';
import { pitchOf } from './notation.ts';
import { chord } from './piece.ts';

const CALM = { progress: 0, rush: 0, pace: 1, isNight: false, isSolved: false, isPaused: false };

/** Every layer has a note on each of a bar's six steps, and the beats are on the even steps. */
const PIECE = {
  metre: '3/4',
  tempo: 120,
  swing: 0.25,
  volume: 0,
  parts: [
    { layer: 0, plays: 'melody' },
    ...[1, 2, 3, 'rush'].map((layer) => ({ layer, plays: chord('C3', '1 1 1 1 1 1') })),
  ],
  sections: {
    first: { chords: 'C | C', melody: ['C4 - - - - - | E4 - - - - -'] },
    second: { chords: 'G | G', melody: ['G4 - - - - - | B4 - - - - -'] },
    interlude: { chords: 'F' },
  },
  form: ['first', 'second'],
  ending: { chords: 'G | C', melody: ['D5 - - - - - | C5 - - - - -'] },
};

function play(count, moodAt, piece = PIECE) {
  const conductor = new Conductor(piece, { ...CALM, ...moodAt(0) });
  return Array.from({ length: count }, (_, step) => conductor.next({ ...CALM, ...moodAt(step) }));
}

/** The highest numbered layer on each step, with a space between bars. */
const layersOf = (steps) =>
  steps
    .map(({ struck }) => Math.max(0, ...struck.map(({ part }) => Number(part.layer) || 0)))
    .join('')
    .replace(/.{6}(?!$)/g, '$& ');

const isMelody = ({ part }) => part.plays === 'melody';
const melodyOf = (steps) =>
  steps.flatMap(({ struck }, step) => struck.filter(isMelody).map(({ pitch }) => [step, pitch]));
const tune = (notes) => Object.entries(notes).map(([step, name]) => [Number(step), pitchOf(name)]);

test('the form goes round, and each note is released when its time is up', () => {
  const steps = play(25, () => ({}));
  expect(melodyOf(steps)).toEqual(tune({ 0: 'C4', 6: 'E4', 12: 'G4', 18: 'B4', 24: 'C4' }));
  expect(steps.flatMap(({ released }, step) => released.map(() => step))).toEqual([6, 12, 18, 24]);
  expect(steps.slice(0, 3).map(({ delay, untilBeat }) => [delay, untilBeat])).toEqual([
    [0, 2],
    [0.25, 1],
    [0, 2],
  ]);
});

test('layers come in on a beat and leave at a bar line, one in a bar', () => {
  const steps = play(48, (step) => ({ progress: step >= 1 && step < 21 ? 1 : 0 }));
  expect(layersOf(steps)).toBe('001111 112222 223333 333333 222222 111111 000000 000000');
});

test('one switch of many is enough for the first layer, and a flickering one changes it once a bar at most', () => {
  expect(layersOf(play(12, () => ({ progress: 0.1 })))).toBe('111111 111111');
  expect(layersOf(play(18, (step) => ({ progress: step % 4 < 2 ? 0.1 : 0 })))).toBe('111111 000000 111111');
});

test('an interlude has the first layer, so that it is never empty', () => {
  expect(layersOf(play(6, () => ({}), { ...PIECE, form: ['interlude'] }))).toBe('111111');
});

test('a rush is louder and brighter, and has a part of its own, from the next beat', () => {
  const [, before, after] = play(3, (step) => ({ rush: Math.min(1, step) }));
  expect([before, after].map(({ struck }) => struck.map(({ part }) => part.layer))).toEqual([[], ['rush']]);
  expect(after.volume).toBeGreaterThan(before.volume);
  expect(after.cutoff).toBeGreaterThan(before.cutoff);
});

test.each([
  [0.25, 2],
  [4, 5.6],
])('at a pace of %f the tempo is %f steps a second, from the next beat', (pace, rate) => {
  expect(play(3, (step) => ({ pace: step > 0 ? pace : 1 })).map((step) => step.rate)).toEqual([4, 4, rate]);
});

test('night is softer than day and has no top layer, and a pause is softer still and has only what always plays', () => {
  const [day, night, paused] = [{}, { isNight: true }, { isPaused: true }].map((mood) =>
    play(24, () => ({ progress: 1, ...mood })).at(-1),
  );
  expect(layersOf([day, night, paused])).toBe('320');
  for (const what of ['volume', 'cutoff']) {
    expect(night[what]).toBeLessThan(day[what]);
    expect(paused[what]).toBeLessThan(night[what]);
  }
});

test('the exit cuts in on the next beat, resolves once, rests for a bar, and goes on from the next section', () => {
  const steps = play(33, (step) => ({ isSolved: step >= 1 }));
  expect(melodyOf(steps)).toEqual(tune({ 0: 'C4', 2: 'D5', 8: 'C5', 20: 'G4', 26: 'B4', 32: 'C4' }));
  expect(steps[2].released.map(({ pitch }) => pitch)).toEqual([pitchOf('C4')]);
});

test('a restart lets the ending finish and the next solve has its own, but one that is joined late has none', () => {
  const twice = play(23, (step) => ({ isSolved: step === 2 || step >= 22 }));
  expect(melodyOf(twice)).toEqual(tune({ 0: 'C4', 2: 'D5', 8: 'C5', 20: 'G4', 22: 'D5' }));
  expect(melodyOf(play(7, () => ({ isSolved: true })))).toEqual(tune({ 0: 'C4', 6: 'E4' }));
});
