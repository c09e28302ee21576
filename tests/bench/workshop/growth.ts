// What the same queries cost on a workshop and on one a hundredth of its size. They are timed without HTTP, which would
// add the same to both and flatter the ratios.

import assert from 'node:assert';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { ownBest, readBoard, standingOf, teamsBySize } from '../../../apps/server/src/community/boards/reading.ts';
import { listLevels } from '../../../apps/server/src/community/workshop/levels.ts';
import { Database } from '../../../apps/server/src/database/database.ts';
import { median } from '../measure.ts';
import { BUSIEST, seed, word } from './seed.ts';

const LEVELS = Number(process.env.BENCH_LEVELS ?? 100_000);
const ROUNDS = { warmUp: 20, timed: 150 };

/** Each is given the round, and asks for something else in each, so that it isn't one cached page that is measured. */
const QUERIES = {
  async list(db, round, levels) {
    const asked = [
      { sort: 'popular' },
      { sort: 'new', cursor: String(30 + ((round * 7919) % (levels - 30))) },
      { players: 2, mechanics: ['lasers'] },
    ];
    assert((await listLevels(db, 'sqlite', asked[round % asked.length])).levels.length > 0);
  },
  async search(db, round) {
    const q = [word(1 + (round % 40)), word(1 + (round % 40)).slice(0, 3), `${word(1)} ${word(2 + (round % 5))}`][
      round % 3
    ];
    assert((await listLevels(db, 'sqlite', { q, sort: round % 2 ? 'new' : 'popular' })).levels.length > 0);
  },
  async board(db, round) {
    const [by, cursor] = [['time'], ['portals'], ['time', `${1000 + 20 * round}.0`]][round % 3];
    assert((await readBoard(db, BUSIEST, by, undefined, cursor)).runs.length > 0);
  },
  async rank(db, round, levels) {
    assert(await ownBest(db, BUSIEST, round % 2 ? 'time' : 'portals', `p${(round * 7919) % levels}`));
  },
  async spread(db, round) {
    assert((await standingOf(db, BUSIEST, { ticks: 1000 + 30 * round, portals: round % 20 })).time.rank > 1);
  },
};

async function filled(dataDir, levels) {
  const open = () => Database.open({ community: true, database: null, dataDir, redis: null }, pino({ level: 'error' }));
  const seeding = await open();
  await seeding.use((db) => sql`pragma cache_size = -1000000`.execute(db));
  await seeding.transaction((trx) => seed(trx, levels));
  await seeding.close();
  // Opened again, it has a server's own cache, and nothing in it.
  return { database: await open(), levels };
}

export async function measureGrowth(folder) {
  const startedAt = performance.now();
  const sides = [await filled(join(folder, 'small'), LEVELS / 100), await filled(join(folder, 'large'), LEVELS)];
  const [small, large] = await Promise.all(
    sides.map(({ database }) => database.use((db) => teamsBySize(db, BUSIEST.level))),
  );
  assert.equal(large[1], 100 * small[1]);
  const figures = { levels: LEVELS, teamsOnBoard: large[1], seedSeconds: (performance.now() - startedAt) / 1000 };
  for (const [name, ask] of Object.entries(QUERIES)) {
    const times = [[], []];
    for (let round = 0; round < ROUNDS.warmUp + ROUNDS.timed; round++) {
      for (const side of round % 2 ? [0, 1] : [1, 0]) {
        const [{ database, levels }, start] = [sides[side], performance.now()];
        await database.use((db) => ask(db, round, levels));
        if (round >= ROUNDS.warmUp) times[side].push(performance.now() - start);
      }
    }
    Object.assign(figures, { [`${name}Ms`]: median(times[1]), [`${name}Growth`]: median(times[1]) / median(times[0]) });
  }
  await Promise.all(sides.map(({ database }) => database.close()));
  return { growth100x: Math.max(...Object.keys(QUERIES).map((name) => figures[`${name}Growth`])), ...figures };
}
