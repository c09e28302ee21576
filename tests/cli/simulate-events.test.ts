import { SHOWCASE } from '@throughline/campaign';
import { formatHash, hashState, TICK_RATE } from '@throughline/sim';
import { describe, expect, test } from 'vitest';
import { hall, json, printed, scratchFile } from '../support/throughline.ts';
import { expectKeysOfManual, KINDS, KINDS_IN_MANUAL, wordsIn } from './events.ts';
import { inputsFile, scriptOf } from './inputs.ts';

/** A room or a sandbox's orders cause the first three, and only a fault the last. */
const OUT_OF_REACH = ['restart', 'spawn', 'denied', 'escape'];

/** Runs a level as JSON, and holds its events to the manual. */
async function simulate(level, players, seconds) {
  const inputs = scratchFile(inputsFile(players));
  const args = ['simulate', scratchFile(level), '--inputs', inputs, '--seconds', seconds.toFixed(4)];
  const result = await json(...args);
  expectKeysOfManual(result.events);
  return { args, result };
}

async function expectSameAsTable({ args, result }) {
  const table = await printed(...args);
  expect(wordsIn(table, /^ *\d+\.\d{4} {2}(\w+)/gm)).toEqual(result.events.map(({ type }) => type));
  expect(table).not.toMatch(/undefined|NaN|\[object/);
  expect(table).toContain(`state hash ${result.hash}.`);
}

// campaign.slow.test.ts plays every chamber's inputs file, without a process for each.
test('the showcase is solved through the command, as it is in the game', async () => {
  const { players, state } = scriptOf(SHOWCASE);
  const { result } = await simulate(SHOWCASE.level.file, players, state.tick / TICK_RATE);
  expect(result).toMatchObject({ solved: true, hash: formatHash(hashState(state)) });
});

describe('every kind of event', () => {
  const presses = (...buttons) => buttons.map((button, index) => ({ time: 0.2 * (index + 1), press: [button] }));
  const box = (x, y) => ({ type: 'cube', id: 'box', at: [x, y] });
  const frame = (id, x, plug) => ({ type: 'frame', id, at: [x, 7], facing: 270, plug });
  const robot = { body: 'robot-1' };
  const bouncy = { rows: hall([]).rows.with(-1, '^'.repeat(20)) };
  const SCENES = [
    {
      level: hall([box(4.2, 1.4)]),
      steps: presses('grab', 'grab', 'grab', 'throw', 'jump'),
      events: ['grab', 'drop', 'grab', 'throw', 'jump', 'land'].map((type) => ({ type, ...robot })),
    },
    {
      level: hall([box(10, 4), { type: 'pair', a: { at: [10, 1], facing: 90 }, b: { at: [19, 4], facing: 180 } }]),
      events: [{ type: 'crossing', body: 'box' }],
    },
    { level: hall([box(10, 6)], bouncy), events: [{ type: 'bounce', body: 'box', speed: expect.closeTo(12, -0.5) }] },
    {
      level: hall([box(10, 1.4), { type: 'launcher', at: [10, 1], velocity: [4, 8] }]),
      events: [{ type: 'launch', body: 'box', element: 'launcher-2' }],
    },
    {
      level: hall([{ type: 'button', id: 'bell', at: [4, 2] }]),
      steps: presses('grab'),
      events: [
        { type: 'press', ...robot, element: 'bell' },
        { type: 'switch', element: 'bell', on: true },
      ],
    },
    {
      level: hall([{ type: 'pickup', id: 'wide', at: [5, 1.8], widths: [1, 2] }]),
      steps: [{ time: 0, move: [1, 0] }],
      events: [{ type: 'equip', ...robot, element: 'wide' }],
    },
    {
      level: hall([frame('left', 6, [2, 2]), frame('right', 12, [4, 2])]),
      steps: [...presses('grab', 'grab', 'grab'), { time: 1, aim: 180, press: ['grab'] }],
      events: [
        { type: 'pull', element: 'right' },
        { type: 'unlink', element: 'right' },
        { type: 'pull', element: 'right' },
        { type: 'link', element: 'left' },
      ],
    },
    {
      level: hall([
        { type: 'fizzler', at: [5, 4], length: 6 },
        { type: 'checkpoint', at: [8, 1.6] },
        { type: 'exit', at: [12, 2.5] },
      ]),
      steps: [
        { time: 0, aim: 180, move: [1, 0], press: ['fireA'] },
        { time: 1.8, move: [0, 0], press: ['respawn'] },
      ],
      events: [
        { type: 'shot', ...robot, refused: null },
        { type: 'clear', ...robot },
        { type: 'checkpoint', ...robot, element: 'checkpoint-2' },
        { type: 'solved' },
        { type: 'loss', ...robot, cause: 'recall' },
      ],
    },
    {
      level: hall([
        { type: 'cube', at: [15, 5] },
        box(10, 6),
        { type: 'dispenser', id: 'chute', at: [10, 6], item: 'box' },
        { type: 'fizzler', at: [12, 4], angle: 0, length: 10 },
      ]),
      events: [
        { type: 'loss', body: 'cube-1', cause: 'fizzler', at: [15, expect.any(Number)] },
        { type: 'loss', body: 'box' },
        { type: 'dispense', body: 'box', element: 'chute' },
        { type: 'loss', body: 'box' },
      ],
    },
  ];

  test.for(SCENES)('is printed: $events.0.type', async ({ level, steps = [], events }) => {
    const run = await simulate(level, [steps], 2);
    expect(run.result.events.slice(0, events.length)).toMatchObject(events);
    await expectSameAsTable(run);
  });

  test('has a scene here, unless no inputs file can cause it', () => {
    const covered = SCENES.flatMap(({ events }) => events.map(({ type }) => type));
    expect(new Set([...covered, ...OUT_OF_REACH])).toEqual(new Set(KINDS));
  });

  test('is in the manual', () => expect(KINDS_IN_MANUAL).toEqual(expect.arrayContaining(KINDS)));
});
