import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { hall, json, printed, refusal, scratchFile, start } from '../support/throughline.ts';

const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 9));
const simulate = (level, seconds, ...flags) => json('simulate', scratchFile(level), '--seconds', seconds, ...flags);
const pair = (b) => ({ type: 'pair', a: { at: [10, 1], facing: 90 }, b });

test('the JSON names things, and gives a body as a portal has left it', async () => {
  const cube = { type: 'cube', id: 'crate', at: [10, 4], velocity: [0, -4], mass: 5 };
  const level = hall([cube, pair({ at: [19, 4], facing: 180, width: 4 })], { gravity: 0 });
  expect(await simulate(level, '1')).toEqual({
    ticks: 60,
    hash: expect.stringMatching(/^[0-9a-f]{8}$/),
    solved: false,
    bodies: [
      {
        id: 'crate',
        position: near(17, 4),
        velocity: near(-8, 0),
        angle: expect.closeTo(-90, 9),
        scale: 2,
        mirrored: false,
        pace: 1,
        colour: ['red', 'green', 'blue'],
        hour: 12,
        mass: 20,
        gravity: [0, 0],
        asleep: false,
      },
    ],
    events: [
      { type: 'crossing', time: expect.closeTo(0.75, 9), body: 'crate', pair: 'pair-2', entrySpeed: 4, exitSpeed: 8 },
    ],
  });
});

test('with no inputs there are no players, and every run has the same hash', async () => {
  const level = hall([{ type: 'cube', at: [10, 3] }]);
  const result = await simulate(level, '2,5');
  expect(result).toMatchObject({ ticks: 150, events: [], bodies: [{ id: 'cube-1', gravity: [0, -20], asleep: true }] });
  expect(await simulate(level, '2.5')).toEqual(result);
  expect((await simulate(level, '0')).hash).not.toBe(result.hash);
});

test('the table has the events, the bodies and the verdict', async () => {
  const text = await printed('simulate', 'examples/dive-20m.json', '--seconds', '10');
  expect(text).toContain('1.5729  crossing    body weight, pair shaft, entrySpeed 20.4304, exitSpeed 18.3873\n');
  expect(text).toMatch(/^weight .* 70\.0000 {2}12\.0000 {2}asleep$/m);
  expect(text).toMatch(/Ran 600 ticks: not solved, state hash \w{8}\.\n$/);
});

test('an id cannot send controls to the terminal, yet JSON gives it back whole', async () => {
  const id = 'a\u001b[2J\u009b\u202e\nb';
  const level = scratchFile(hall([{ type: 'cube', id, at: [10, 3] }, pair({ at: [19, 4], facing: 180 })]));
  const args = ['simulate', level, '--seconds', '1'];
  const [text, data] = [await printed(...args), await printed(...args, '--json')];
  expect(text).toContain('a\\u001b[2J\\u009b\\u202e\\u000ab');
  expect((text + data).replaceAll('\n', '')).not.toMatch(/\p{C}/u);
  expect(JSON.parse(data).bodies[0].id).toBe(id);
});

test('a reader that leaves early ends the run quietly', async () => {
  const loop = scratchFile(hall([{ type: 'cube', at: [10, 3] }, pair({ at: [10, 7], facing: 270 })]));
  const { child, ended } = start(['simulate', loop, '--seconds', '3600']);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test.each(['-1', '3601'])('--seconds %s is refused before any file is read', async (seconds) => {
  const message = await refusal(['simulate', 'absent.json', '--seconds', seconds]);
  expect(message).toBe(`--seconds must be from 0 to 3600, but is ${seconds}.`);
});

describe('inputs', () => {
  const inputs = (...players) => scratchFile({ format: 1, players: players.map((steps) => ({ steps })) });
  const play = (seconds, ...players) =>
    simulate(hall([{ type: 'spawn', at: [6, 1.6] }]), seconds, '--inputs', inputs(...players));

  test('the example solves its level', async () => {
    const flags = ['--inputs', 'examples/ledge.inputs.json', '--seconds', '3'];
    const { solved, events } = await json('simulate', 'examples/ledge.json', ...flags);
    expect(solved).toBe(true);
    expect(events).toMatchObject([
      { type: 'shot', time: 0.25, body: 'robot-1', end: 'a', to: [1, expect.any(Number)], refused: null },
      { type: 'shot', time: 0.5, end: 'b' },
      { type: 'switch', element: 'doormat', on: true },
      { type: 'crossing', body: 'robot-1', pair: 'gun-1' },
      { type: 'switch', on: false },
      { type: 'solved' },
      { type: 'land', body: 'robot-1', speed: expect.any(Number) },
    ]);
  });

  test('each player has a robot, and move and aim last until they are changed', async () => {
    const walker = [
      { time: 0, move: [1, 0], aim: 90 },
      { time: 0.5, press: ['fireB'] },
    ];
    const { bodies, events } = await play('1', [], walker);
    expect(bodies).toMatchObject([
      { id: 'robot-1' },
      { id: 'robot-2', velocity: [expect.closeTo(7), expect.any(Number)] },
    ]);
    const shots = events.filter(({ type }) => type === 'shot');
    expect(shots).toMatchObject([{ body: 'robot-2', to: near(shots[0].from[0], 7) }]);
  });

  test('holding jump jumps once, and higher than pressing it', async () => {
    const landing = async (step) => {
      const { events } = await play('3', [{ time: 0.5, ...step }]);
      expect(events.map(({ type }) => type)).toEqual(['jump', 'land']);
      return events[1].time;
    };
    expect(await landing({ hold: ['jump'] })).toBeGreaterThan(await landing({ press: ['jump'] }));
  });

  test.each([
    [
      [[{ time: 0, press: ['fire'] }]],
      'players[0].steps[0].press[0] must be "jump", "fireA", "fireB", "grab", "throw", "respawn" or "close"',
    ],
    [[[{ time: 0, mvoe: [1, 0] }]], 'players[0].steps[0] has no field called "mvoe"'],
    [[[], [{ time: 2 }, { time: 1 }]], 'players[1].steps[1].time must be at least a tick (1/60 s) after'],
    [[[{ time: 1 }, { time: 1.001 }]], 'after the step before, at 1, but is 1.001'],
    [[[], [], [], [], []], 'players must have at most 4 items, but has 5'],
  ])('the players %j are refused', async (players, cause) => {
    const path = inputs(...players);
    const message = await refusal(['simulate', 'examples/ledge.json', '--seconds', '1', '--inputs', path]);
    expect(message).toContain(`${path}: line 1, column `);
    expect(message).toContain(cause);
  });

  test.each([
    ['steps with no time', Array(300_000).fill({}), 'steps[0].time is missing'],
    ['steps that are not objects', Array(400_000).fill(0), 'steps[0] must be an object'],
    ['steps out of order', Array(80_000).fill({ time: 1 }), 'steps[1].time must be at least a tick'],
    ['unknown buttons', [{ time: 0, hold: Array(400_000).fill(0) }], 'steps[0].hold[0] must be "jump"'],
  ])('a megabyte of %s is refused with its first 20 faults', async (_, steps, cause) => {
    const args = ['simulate', 'examples/ledge.json', '--seconds', '1', '--inputs', inputs(steps)];
    const { code, stderr } = await start(args).ended;
    const lines = stderr.trimEnd().split('\n');
    expect({ code, lines: lines.length, first: lines[0] }).toEqual({
      code: 1,
      lines: 20,
      first: expect.stringContaining(cause),
    });
  });
});

test('rolling back on every tick changes nothing in the output', async () => {
  const args = ['simulate', 'examples/ledge.json', '--inputs', 'examples/ledge.inputs.json', '--seconds', '3'];
  expect(await json(...args, '--rollback')).toEqual(await json(...args));
});
