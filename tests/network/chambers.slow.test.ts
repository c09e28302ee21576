import { CO_OP_CHAMBERS, chamberNamed } from '@throughline/campaign';
import { step } from '@throughline/sim';
import { expect, test } from 'vitest';
import { ALL_LINKS, expectSolvedInStep, playOver } from './play-over.ts';

// Each link once, on chambers spread over the campaign. The long tests try every co-op chamber on every link.
const SAMPLE = ALL_LINKS.map((link, index) => ({ link, chamber: CO_OP_CHAMBERS[(7 * index) % CO_OP_CHAMBERS.length] }));

test.each(SAMPLE)('$chamber.id is solved on link $link, and both end on the server’s hash', ({ chamber, link }) => {
  expectSolvedInStep(chamber, link, 1);
});

test('a client whose arithmetic is wrong is repaired again and again, and still finishes', () => {
  const sloppy = (...given) => {
    const next = step(...given);
    return {
      ...next,
      bodies: next.bodies.map((body) => ({ ...body, position: { ...body.position, x: body.position.x + 1e-4 } })),
    };
  };
  const { network, players } = playOver(chamberNamed('top-shelf'), 100, { steppers: [step, sloppy] });
  expect(network.authority.state.solvedTick).not.toBeNull();
  const [right, wrong] = players.map(({ connection }) => connection.health().repairs);
  expect(right).toBe(0);
  expect(wrong).toBeGreaterThan(50);
});
