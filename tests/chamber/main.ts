// `npm run chamber -- ID`: an author's quick check of one chamber. It need not be listed in its chapter yet.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { TICK_RATE } from '@throughline/sim';
import { playersOf, seatsOf } from '../../packages/campaign/src/chamber.ts';
import { jittered } from '../../packages/campaign/src/jitter.ts';
import { playSolution } from '../../packages/campaign/src/play.ts';
import { parFrom, scoreOf } from '../../packages/campaign/src/score.ts';
import { fileOf, levelTextFor } from '../../packages/campaign/src/testing/files.ts';
import { latecomersFailure, stagesFor } from '../../packages/campaign/src/testing/latecomers.ts';
import {
  crowdedSeats,
  hiddenSigns,
  LONGEST_STORY,
  signsBehindTags,
} from '../../packages/campaign/src/testing/layout.ts';
import { lateBy } from '../../packages/campaign/src/testing/play.ts';
import { factsOf, writeShare } from '../../packages/campaign/src/testing/table.ts';
import { describeState, pointOf, traceLine } from './describe.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    trace: { type: 'boolean' },
    jitter: { type: 'string', default: '3' },
    picture: { type: 'string' },
    search: { type: 'boolean' },
    only: { type: 'string' },
    ticks: { type: 'string', default: '60000' },
    seed: { type: 'string', default: '1' },
  },
});

async function chamberOf(id) {
  const chamber = Object.values(await import(fileOf(id, '.ts').href)).find((value) => value.id === id);
  if (chamber === undefined) throw new Error(`${id}.ts exports no chamber with that id.`);
  return chamber;
}

const whyStuck = (level, { stuck, state }) =>
  stuck.length > 0 && [...stuck, ...describeState(level, state)].join('\n    ');

const listed = (words, items) => items.length > 0 && `${words}: ${[...new Set(items)].join(', ')}`;

const refusals = (events) =>
  listed(
    'refused',
    events.flatMap(({ type, to, refused }) => (type === 'shot' && refused ? `${pointOf(to)} ${refused}` : [])),
  );

/** Each check's name, and what is wrong with the chamber, if anything. */
async function* checksOf(chamber, { events }) {
  const { level, story = '' } = chamber;
  yield ['shots', refusals(events)];
  yield ['bounds', events.some(({ type }) => type === 'escape') && 'a body leaves the world'];
  yield ['spawns', listed('these seats overlap', crowdedSeats(level))];
  yield ['signs', listed('hidden', [...hiddenSigns(level), ...signsBehindTags(level, playersOf(chamber))])];
  yield ['story', (story === '' || story.length > LONGEST_STORY) && `needs 1 to ${LONGEST_STORY} characters`];
  yield ['hints', !level.file.hints?.length && 'there are none'];
  for (let seed = 1; seed <= Number(values.jitter); seed++) {
    yield [`jitter ${seed}`, whyStuck(level, playSolution(jittered(chamber, seed)))];
  }
  if (playersOf(chamber) === 1) return;
  yield ['lag', whyStuck(level, playSolution(chamber, lateBy(15)))];
  const alone = seatsOf(chamber).filter((seat) => playSolution(chamber, { seats: [seat] }).stuck.length === 0);
  yield ['each part alone', listed('gets out in seat', alone)];
  yield ['latecomers', latecomersFailure(chamber, await stagesFor(chamber))];
}

async function check(chamber) {
  const [{ id, level }, states, met] = [chamber, [], []];
  const run = playSolution(chamber, {
    watch(state, pilots) {
      states.push(state);
      for (const [seat, { goalsMet }] of pilots.entries()) {
        if (values.trace && goalsMet > (met[seat] ?? 0)) console.log(traceLine(chamber, state, seat, goalsMet));
        met[seat] = goalsMet;
      }
    },
  });
  const score = scoreOf(run.state);
  const { share, wall, portalWall, steps, mechanics, rating } = factsOf(chamber, states);
  const verdict = score
    ? `solved in ${(score.ticks / TICK_RATE).toFixed(1)} s with ${score.portals} portals, so par is ${parFrom(score).seconds} s`
    : ['NOT SOLVED', whyStuck(level, run), refusals(run.events)].filter(Boolean).join('\n    ');
  console.log(`${id}: ${verdict}`);
  console.log(`  portal wall: ${writeShare(share)} (${portalWall.toFixed(0)} of ${wall.toFixed(0)} m)`);
  console.log(`  ${steps} steps; ${mechanics || 'no mechanics'}; ${rating}`);
  if (score === null) return false;
  writeFileSync(fileOf(id, '.json'), levelTextFor(chamber, run.state));
  const results = [];
  for await (const result of checksOf(chamber, run)) results.push(result);
  console.log(`  passes: ${results.flatMap(([name, fault]) => (fault ? [] : name)).join(', ')}`);
  for (const [name, fault] of results) if (fault) console.log(`  FAILS ${name}: ${fault}`);
  return results.every(([, fault]) => !fault);
}

try {
  if (positionals.length === 0)
    throw new Error('Use: npm run chamber -- ID [--trace] [--jitter N] [--picture FILE] [--search]');
  const chambers = await Promise.all(positionals.map(chamberOf));
  if (values.picture) await (await import('./picture.ts')).writePictures(chambers, values.picture);
  else if (values.search) {
    const { search } = await import('./search.ts');
    const budget = { ticks: Number(values.ticks), seed: Number(values.seed) };
    for (const chamber of chambers) if (!search(chamber, values.only, budget)) process.exitCode = 1;
  } else for (const chamber of chambers) if (!(await check(chamber))) process.exitCode = 1;
} catch (error) {
  // A mistake in the chamber's code needs its stack.
  console.error(error instanceof TypeError || error instanceof ReferenceError ? error : error.message);
  process.exitCode = 1;
}
