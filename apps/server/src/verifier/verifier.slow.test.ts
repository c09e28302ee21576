import { CHAMBERS } from '@throughline/campaign';
import { loadLevel, TICK_RATE } from '@throughline/sim';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CORRIDOR, forgedSolve, game, RIGHT } from '../../../../packages/replay/src/testing/corridor.ts';
import { WORST } from '../../../../tests/bench/worst/levels.ts';
import { recordSolution } from '../../../../tests/support/recorded.ts';
import { MAX_JOBS, Verifier } from './verifier.ts';

const verifier = new Verifier();
afterAll(() => verifier.stop());

const TEXT = JSON.stringify(CORRIDOR);
const PROOF = game()
  .play(3 * TICK_RATE, [RIGHT])
  .finish();
const causeOf = (job) =>
  job.then(
    () => null,
    (error) => error.cause ?? error,
  );

test('a chamber’s own solution is proved in the worker', async () => {
  const chamber = CHAMBERS.find(({ solution }) => solution.length === 2);
  const { bytes, state } = recordSolution(chamber);
  const { proof } = await verifier.checkLevel(JSON.stringify(chamber.level.file), bytes);
  expect(proof).toMatchObject({ ticks: state.solvedTick, portals: state.shots, seats: [0, 1] });
});

test('a sandbox needs no proof, and each refusal keeps its cause', async () => {
  const sandbox = JSON.stringify({ ...CORRIDOR, elements: CORRIDOR.elements.slice(0, 1) });
  expect((await verifier.checkLevel(sandbox, null)).proof).toBeNull();
  const jobs = [
    [TEXT, null],
    ['{', PROOF],
    [JSON.stringify({ ...CORRIDOR, maxSpeed: 400 }), PROOF],
    [TEXT, PROOF.subarray(0, -5)],
  ];
  const causes = await Promise.all(jobs.map((job) => causeOf(verifier.checkLevel(...job))));
  expect(causes).toEqual(['noProof', 'level', 'level', 'cutShort']);
});

test('the queue is bounded, and takes jobs again once it has room', async () => {
  const causes = await Promise.all(
    Array.from({ length: MAX_JOBS + 2 }, () => causeOf(verifier.checkLevel(TEXT, PROOF))),
  );
  expect(causes).toEqual([...Array(MAX_JOBS).fill(null), 'busy', 'busy']);
  expect(await causeOf(verifier.checkLevel(TEXT, PROOF))).toBeNull();
});

test('a solve is played again on a changed level', async () => {
  const { proof } = await verifier.checkLevel(TEXT, PROOF);
  const withExitAt = (at) => JSON.stringify({ ...CORRIDOR, elements: CORRIDOR.elements.with(2, { type: 'exit', at }) });
  expect((await verifier.recheck(TEXT, proof.replay)).ticks).toBe(proof.ticks);
  expect((await verifier.recheck(withExitAt([9, 2.5]), proof.replay)).ticks).toBeLessThan(proof.ticks);
  expect(await verifier.recheck(JSON.stringify({ ...CORRIDOR, maxSpeed: 1 }), proof.replay)).toBeNull();
});

test('a proof is refused once it has taken too much work, or too long', async () => {
  const level = loadLevel({ ...WORST.clones, elements: [...WORST.clones.elements, { type: 'exit', at: [95, 3] }] });
  const claim = forgedSolve(level);
  expect(await causeOf(verifier.checkLevel(JSON.stringify(level.file), claim))).toBe('tooHeavy');
  const impatient = new Verifier(1);
  onTestFinished(() => impatient.stop());
  expect(await Promise.all([1, 2].map(() => causeOf(impatient.checkLevel(TEXT, PROOF))))).toEqual([
    'tooHeavy',
    'tooHeavy',
  ]);
});
