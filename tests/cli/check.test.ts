import { chamberNamed } from '@throughline/campaign';
import { expect, test } from 'vitest';
import { playSolution } from '../../packages/campaign/src/play.ts';
import { PLANTED } from '../../packages/campaign/src/testing/planted.ts';
import { hall, json, printed, refusal, scratchFile, start } from '../support/throughline.ts';

test('one chamber can be checked, and is shown as a table', async () => {
  const output = await printed('check', '--campaign', '--only', 'top-shelf', '--lone-ticks', '500', '--seed', '7');
  expect(output.split('\n').map((line) => line.split(/ {2,}/))).toEqual([
    ['Id', 'Name', 'Players', 'Ticks', 'Solved', 'Exit reached alone'],
    ['top-shelf', 'Top shelf', '2', String(playSolution(chamberNamed('top-shelf')).state.solvedTick), 'yes', 'no'],
    [''],
  ]);
});

test('valid levels are listed, with their names made safe to print', async () => {
  const path = scratchFile(hall([], { name: 'Hall\u202e' }));
  const output = await printed('check', 'examples/ledge.json', path);
  expect(output).toMatch(/^examples\/ledge\.json +valid +\S.*\n.*file\.json +valid +Hall\\u202e\n$/);
});

test('a level that no room would take is valid, with a warning in the server’s words', async () => {
  const path = scratchFile(hall([], { maxSpeed: 121 }));
  expect(await start(['check', path]).ended).toEqual({
    code: 0,
    stdout: expect.stringContaining('valid'),
    stderr: `warning: ${path}: maxSpeed must be at most 120 in a room, but is 121.\n`,
  });
});

test('every file is checked, and each problem gives its place and cause', async () => {
  const bad = scratchFile(JSON.stringify({ gravity: -3, ...hall([]) }, null, 2));
  const good = scratchFile(hall([]));
  const { code, stdout, stderr } = await start(['check', bad, 'absent.json', good, '--json']).ended;
  const problems = [
    `${bad}: line 2, column 14: gravity must be at least 0, but is -3.`,
    'absent.json: the file does not exist.',
  ];
  expect(code).toBe(1);
  expect(stderr).toBe(problems.map((problem) => `error: ${problem}\n`).join(''));
  expect(JSON.parse(stdout)).toEqual([
    { file: bad, valid: false, name: null, problems: [problems[0]] },
    { file: 'absent.json', valid: false, name: null, problems: [problems[1]] },
    { file: good, valid: true, name: 'Untitled', problems: [] },
  ]);
});

test('--alone gives a route that simulate replays to the exit, from whichever seat has one', async () => {
  const { file } = PLANTED.portals(true);
  const open = scratchFile({ ...file, guns: [{ fires: 'none' }, {}] });
  const shut = scratchFile(PLANTED.portals(false).file);
  const { code, stdout, stderr } = await start(['check', '--alone', open, shut, '--lone-ticks', '3000', '--json'])
    .ended;
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .* can be finished alone: .*robot-2 fires a .* the level is solved\.\n$/);
  const [found, notFound] = JSON.parse(stdout);
  expect(found).toMatchObject({ valid: true, problems: [], reachedExitAlone: true, inputs: { firstSeat: 1 } });
  expect(notFound).toMatchObject({ valid: true, problems: [], reachedExitAlone: false, inputs: null });
  const replay = await json('simulate', open, '--inputs', scratchFile(found.inputs), '--seconds', '30');
  expect(replay).toMatchObject({ solved: true, bodies: [{ id: 'robot-2' }] });
});

test.each([
  [[], 'check needs level files, or --campaign.'],
  [['level.json', '--campaign'], '--campaign takes no level files.'],
  [['level.json', '--lone-ticks', '2'], '--lone-ticks needs --alone or --campaign.'],
  [['level.json', '--alone', '--only', 'top-shelf'], '--only needs --campaign.'],
  [['--alone'], '--alone needs level files.'],
  [['--campaign', '--only', 'attic'], /^--only must be one of .*top-shelf.*, but is "attic"\.$/],
  [['--campaign', '--lone-ticks', '1e9'], '--lone-ticks must be a whole number from 0 to 5000000, but is 1000000000.'],
  [['--campaign', '--seed', '0.5'], '--seed must be a whole number from 0 to 4294967295, but is 0.5.'],
])('check %j is refused', async (args, message) => {
  expect(await refusal(['check', ...args])).toMatch(message);
});
