import { chamberNamed } from '@throughline/campaign';
import { BOARD_API, BOARD_LIMITS, NAMELESS, WORKSHOP_API } from '@throughline/netcode/community';
import { prove, Replay, verify } from '@throughline/replay';
import { loadLevel, RULES_VERSION } from '@throughline/sim';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { readWindow } from '../../apps/server/src/community/boards/reading.ts';
import { recheckAll } from '../../apps/server/src/community/boards/recheck.ts';
import {
  DELETION_BATCH,
  deleteRunsOf,
  runsOf,
  strikeRun,
  strikeRunsOf,
} from '../../apps/server/src/community/boards/runs.ts';
import { deleteProfile } from '../../apps/server/src/community/deletion.ts';
import { CORRIDOR, game, RIGHT } from '../../packages/replay/src/testing/corridor.ts';
import { named, stockLevel, stockRun } from '../support/boards.ts';
import { onEachDatabase, openCommunity, refused } from '../support/community.ts';
import { recordSolution } from '../support/recorded.ts';

const solveOf = (level, bytes) => {
  const { ticks, portals, replay } = prove(level, bytes);
  return { ticks, portals, replay: Buffer.concat(replay) };
};
const WALK = solveOf(loadLevel(CORRIDOR), game().play(180, [RIGHT]).finish());
const rowsOf = ({ runs }) => runs.map(({ rank, names, ticks }) => `${rank} ${names.join('+')} ${ticks}`);

onEachDatabase((community) => {
  const query = (work) => community.database.use(work);
  const board = (input, person = community.person({ secret: null })) => person.call(BOARD_API.read, input);
  const people = (...names) => Promise.all(names.map((name) => named(community, name)));
  const post = (...given) => stockRun(community, ...given);
  const download = (id) => fetch(`${community.url}/api/replays/${id}`);
  const set = (table, id, fields) => query((db) => db.updateTable(table).set(fields).where('id', '=', id).execute());

  test('each size of team has its boards, with one row for a team’s best by each measure', async () => {
    const [{ id, level }, [ada, bo, cy]] = [await stockLevel(community), await people('Ada', '<b>Bo</b>', 'Cy')];
    await post(level, [ada, bo], { ticks: 500, portals: 2 });
    await post(level, [bo, ada], { ticks: 400, portals: 6 });
    await post(level, [ada, cy], { ticks: 450, portals: 2 });
    await post(level, [cy, cy], { ticks: 450, portals: 9 });
    await post(level, [bo], { ticks: 900 });

    const byTime = await board({ id, players: 2 }, cy);
    expect(rowsOf(byTime)).toEqual(['1 <b>Bo</b>+Ada 400', '2 Ada+Cy 450', '2 Cy 450']);
    expect(byTime).toMatchObject({ teams: [1, 3, 0, 0], version: 1, next: null, own: { rank: 2, isOwn: true } });
    expect(rowsOf(await board({ id, players: 2, by: 'portals' }))).toEqual([
      '1 Ada+Cy 450',
      '2 Ada+<b>Bo</b> 500',
      '3 Cy 450',
    ]);
    expect(rowsOf(await board({ id }))).toEqual(['1 <b>Bo</b> 900']);
  });

  test('ranks, pages and spreads agree with sorting the runs, through strikes and deletions', async () => {
    const [{ id, level }, team] = [
      await stockLevel(community),
      await people(...Array.from({ length: 45 }, (_, n) => `P${n}`)),
    ];
    // Few distinct times make ties across pages, and the wide ones reach every tier.
    const ticks = fc.oneof(fc.constantFrom(31, 32, 1023, 1024), fc.integer({ min: 1, max: 100_000 }));
    const runs = fc.sample(fc.record({ who: fc.nat(44), ticks, portals: fc.nat(70), fate: fc.nat(7) }), 150);
    for (const run of runs) run.id = await post(level, [team[run.who]], { ticks: run.ticks, portals: run.portals });
    for (const run of runs) {
      if (run.fate === 0) await query((db) => strikeRun(db, run.id));
      if (run.fate === 1) await query((db) => db.deleteFrom('runs').where('id', '=', run.id).execute());
    }
    for (const [by, scoreOf] of [
      ['time', (run) => run.ticks],
      ['portals', (run) => 1e6 * run.portals + run.ticks],
    ]) {
      const sorted = runs.filter(({ fate }) => fate > 1).sort((a, b) => scoreOf(a) - scoreOf(b));
      const bests = sorted.filter((run) => sorted.find(({ who }) => who === run.who) === run);
      const rankOf = (run) => 1 + bests.filter((best) => scoreOf(best) < scoreOf(run)).length;
      const listed = [];
      for (let page = { next: undefined }; page.next !== null; listed.push(...page.runs))
        page = await board({ id, by, cursor: page.next });
      expect(listed.length).toBeGreaterThan(BOARD_LIMITS.pageLength);
      expect(listed.map(({ rank, replay }) => [rank, replay])).toEqual(bests.map((run) => [rankOf(run), run.id]));
      expect((await board({ id, by }, team[bests.at(-1).who])).own.rank).toBe(rankOf(bests.at(-1)));

      for (const run of runs.slice(0, 5)) {
        const standing = await team[0].call(BOARD_API.standing, { id, ticks: run.ticks, portals: run.portals });
        const { from, width, counts } = standing[by].spread;
        const binOf = (one) =>
          Math.min(counts.length - 1, Math.floor((one[by === 'time' ? 'ticks' : by] - from) / width));
        expect([standing.teams, standing[by].rank]).toEqual([bests.length + 1, rankOf(run)]);
        expect(counts).toEqual(counts.map((_, bin) => [...bests, run].filter((one) => binOf(one) === bin).length));
      }
    }
  });

  test('a posted run stands where its team’s best does', async () => {
    const [{ id, level }, [ada, bo]] = [await stockLevel(community), await people('Ada', 'Bo')];
    await post(level, [ada], { ticks: 100 });
    await post(level, [bo], { ticks: 200 });
    const run = await post(level, [ada], { ticks: 300 });
    expect(await ada.call(BOARD_API.standing, { id, ticks: 300, portals: 0, run })).toMatchObject({
      teams: 2,
      time: { rank: 1, value: 100 },
    });
  });

  test('two processes that get the same post at once keep one', async () => {
    const [{ level }, [ada]] = [await stockLevel(community), await people('Ada')];
    const other = await openCommunity(community.settings);
    onTestFinished(() => other.close());
    const ids = await Promise.all([community, other, community, other].map((one) => stockRun(one, level, [ada], WALK)));
    expect((await query((db) => runsOf(db, ada.id))).map(({ id }) => id)).toEqual([...new Set(ids)]);
    expect((await fetch(`${other.url}/api/replays/${ids[0]}`)).status).toBe(200);
  });

  test('a struck run gives way to its team’s next best, and can be put back', async () => {
    const [{ id, level }, [ada, bo]] = [await stockLevel(community), await people('Ada', 'Bo')];
    const [best] = [
      await post(level, [ada], { ticks: 100 }),
      await post(level, [ada], { ticks: 300 }),
      await post(level, [bo], { ticks: 200 }),
    ];
    const after = async (change) => [await query(change), ...rowsOf(await board({ id }))];
    expect(await after((db) => strikeRun(db, best))).toEqual([true, '1 Bo 200', '2 Ada 300']);
    expect(await after((db) => strikeRunsOf(db, ada.id))).toEqual([1, '1 Bo 200']);
    expect(await after((db) => strikeRun(db, best, false))).toEqual([true, '1 Ada 100', '2 Bo 200']);
    expect(await after((db) => deleteRunsOf(db, ada.id))).toEqual([2, '1 Bo 200']);
  });

  test('deleting a profile or a level takes its runs, and leaves no counts behind', async () => {
    const bytes = () => query((db) => db.selectFrom('totals').select('value').where('name', '=', 'runBytes').execute());
    const [before, { id, level }, [ada, bo]] = [await bytes(), await stockLevel(community), await people('Ada', 'Bo')];
    for (const team of [[ada, bo], [bo, bo], [ada]]) await post(level, team, { ticks: 100 });
    await query((db) => db.deleteFrom('profiles').where('id', '=', ada.id).execute());
    expect(await board({ id, players: 2 })).toMatchObject({ teams: [0, 1, 0, 0], runs: [{ names: ['Bo'] }] });
    await query((db) => db.deleteFrom('levels').where('id', '=', id).execute());
    const counts = await query((db) =>
      db.selectFrom('bestCounts').selectAll().where('board', 'like', `${level}%`).execute(),
    );
    expect([counts, await bytes()]).toEqual([[], before]);
  });

  test('a window of time has each team’s best of the runs that were played in it', async () => {
    const [{ level }, [ada, bo]] = [await stockLevel(community), await people('Ada', 'Bo')];
    for (const [who, ticks, playedAt] of [
      [ada, 100, 999],
      [ada, 400, 1000],
      [ada, 500, 1500],
      [bo, 300, 1999],
      [bo, 200, 2000],
    ]) {
      await post(level, [who], { ticks, playedAt });
    }
    const runs = await query((db) => readWindow(db, { level, players: 1 }, 'time', { from: 1000, to: 2000 }));
    expect(rowsOf({ runs })).toEqual(['1 Bo 300', '2 Ada 400']);
  });

  test('a maker’s deletion takes a long board away in batches, and leaves its players’ other runs', async () => {
    const [{ level, owner }, other, [ada]] = [
      await stockLevel(community),
      await stockLevel(community),
      await people('Ada'),
    ];
    for (let ticks = 0; ticks <= DELETION_BATCH; ticks++) await post(level, [ada], { ticks });
    await post(other.level, [owner, ada], { ticks: 5 });
    const kept = await post(other.level, [ada], { ticks: 5 });
    const batches = [];
    const counting = {
      transformQuery: ({ node }) => node,
      transformResult({ result }) {
        if (result.rows[0]?.seq) batches.push(result.rows.length);
        return result;
      },
    };
    await query((db) => deleteProfile(db.withPlugin(counting), owner.id));
    expect([batches, await query((db) => runsOf(db, ada.id))]).toMatchObject([[DELETION_BATCH, 1, 1], [{ id: kept }]]);
  });

  test('a hidden name is on no board and in no replay, and a hidden level shows neither', async () => {
    const [{ id, level }, [ada]] = [await stockLevel(community), await people('Rude')];
    const run = await post(level, [ada], WALK);
    const names = async () => {
      const replay = new Replay(new Uint8Array(await (await download(run)).arrayBuffer()));
      return [verify(replay).reason, replay.players[0].name, ...(await board({ id })).runs[0].names];
    };
    expect(await names()).toEqual([null, 'Rude', 'Rude']);
    await set('profiles', ada.id, { isNameHidden: 1 });
    expect(await names()).toEqual([null, NAMELESS, NAMELESS]);
    await set('levels', id, { isHidden: 1 });
    await expect(board({ id })).rejects.toMatchObject(refused(404, /no such level/));
    expect((await download(run)).status).toBe(404);
  });

  test('a bad query is refused with its cause', async () => {
    const { id } = await stockLevel(community);
    await expect(board({ id, version: 2 })).rejects.toMatchObject(refused(404, /no version 2/));
    await expect(board({ id: "x' or 1=1 --" })).rejects.toMatchObject(refused(404, /no such level/));
    for (const [field, value] of [
      ['by', 'style'],
      ['players', 5],
      ['cursor', '1;'],
    ]) {
      await expect(board({ id, [field]: value })).rejects.toMatchObject(refused(400, new RegExp(field)));
    }
    const empty = await board({ id: 'top-shelf', by: '', players: '', version: '', cursor: '999999999999999.1' });
    expect(empty).toMatchObject({ runs: [], players: 2, version: null });
  });

  test('after the rules or a layout change, what holds stays and the rest is archived, to be watched', async () => {
    const [chamber, [ada, bo]] = [chamberNamed('after-you'), await people('Ada', 'Bo')];
    const [same, slowed] = [
      await stockLevel(community, { proof: WALK }),
      await stockLevel(community, { file: { ...CORRIDOR, maxSpeed: 1 }, proof: WALK }),
    ];
    const solution = solveOf(chamber.level, recordSolution(chamber).bytes);
    const earlier = (edition) => async (id) => (await set('runs', id, { edition })) && id;
    const [oldRules, oldLayout] = [earlier(String(RULES_VERSION - 1)), earlier(`${RULES_VERSION} after-you 1 0123`)];
    await post(same.level, [ada], { ...WALK, ticks: 5 }).then(oldRules);
    const broken = await post(slowed.level, [ada], WALK).then(oldRules);
    await post(slowed.level, [bo], WALK).then(earlier(String(RULES_VERSION + 1)));
    await post(chamber.id, [ada, bo], solution).then(oldLayout);
    await post(chamber.id, [ada], WALK).then(oldLayout);
    const versions = [same.id, slowed.id];
    await query((db) =>
      db
        .updateTable('levelVersions')
        .set({ rulesVersion: RULES_VERSION - 1 })
        .where('levelId', 'in', versions)
        .execute(),
    );

    await recheckAll(community);
    await recheckAll(community);
    expect(community.logged.filter(({ msg }) => msg.startsWith('Simulated'))).toMatchObject([{ held: 3, archived: 3 }]);
    expect(rowsOf(await board({ id: same.id }))).toEqual([`1 Ada ${WALK.ticks}`]);
    expect(await board({ id: slowed.id })).toMatchObject({ runs: [{ names: ['Bo'] }], hasArchive: true });
    expect((await board({ id: slowed.id, by: 'archive' })).runs).toMatchObject([{ rank: null, replay: broken }]);
    expect((await download(broken)).status).toBe(200);
    expect(await board({ id: chamber.id })).toMatchObject({ teams: [0, 1, 0, 0], runs: [{ ticks: solution.ticks }] });
    const proofs = await query((db) =>
      db.selectFrom('levelVersions').selectAll().where('levelId', 'in', versions).execute(),
    );
    expect(versions.map((id) => proofs.find(({ levelId }) => levelId === id).isProofValid)).toEqual([1, 0]);
  });

  test('a level with a recorded solution in place of a proof is checked again too', async () => {
    const solution = { format: 1, players: [{ steps: [{ time: 0, move: [1, 0] }] }] };
    const files = [
      { ...CORRIDOR, solution },
      { ...CORRIDOR, solution: { format: 1, players: [{ steps: [{ time: 0, move: [-1, 0] }] }] } },
      { ...CORRIDOR, elements: CORRIDOR.elements.filter(({ type }) => type !== 'exit') },
    ];
    const verdicts = [];
    for (const file of files) {
      const { id } = await stockLevel(community, { file });
      const outdated = { rulesVersion: RULES_VERSION - 1 };
      await query((db) => db.updateTable('levelVersions').set(outdated).where('levelId', '=', id).execute());
      await recheckAll(community);
      verdicts.push((await community.person().call(WORKSHOP_API.read, { id })).versions[0].isProofValid);
    }
    expect(verdicts).toEqual([true, false, true]);
  });
});
