// What passes a route's schema reaches the database, and each engine has its own things that it can't take.

import * as contract from '@throughline/netcode/community';
import { expect, test } from 'vitest';
import { CORRIDOR } from '../../packages/replay/src/testing/corridor.ts';
import { stockLevel, stockRun } from '../support/boards.ts';
import { onEachDatabase } from '../support/community.ts';
import { adminOf, inHours } from '../support/moderation.ts';

const ROUTES = Object.entries(contract)
  .filter(([name]) => name.endsWith('_API'))
  .flatMap(([, routes]) => Object.values(routes));

const TEXTS = [
  'a\0',
  'a\ud800',
  '\u202e\u200f\'"\\%_*:&|!(',
  '__proto__',
  '9'.repeat(16),
  '999999999999999.999999999999999',
];
const NUMBERS = [0, 999_999, 2 ** 31 - 1, 2 ** 31];

const SANDBOX = { ...CORRIDOR, elements: CORRIDOR.elements.filter(({ type }) => type !== 'exit') };

onEachDatabase((community) => {
  test('odd text and huge numbers, in any field of any route, are no fault and no outage', async () => {
    const [setter, { id: levelId, level, owner }] = [await adminOf(community), await stockLevel(community)];
    const ids = {
      contests: await setter.contest(),
      packs: (await owner.call(contract.PACK_API.create, { name: 'Pack', levels: [levelId] })).id,
    };
    await stockRun(community, level, [owner], { ticks: 100 });
    const usual = {
      ...{ name: 'Name', brief: '', by: 'time', levels: [levelId], opensAt: inHours(-1), closesAt: inHours(1) },
      ...{ kind: 'level', reason: 'spam', action: 'featureLevel', target: levelId, number: 1, ticks: 1, portals: 1 },
      ...{ isOn: true, isLiked: true, isCleared: true, isPublished: true, isEntered: true, hasVote: true },
      ...{ token: 'a'.repeat(32), contents: '', level: levelId },
    };
    const faults = [];
    for (const route of ROUTES) {
      const isPost = route === contract.WORKSHOP_API.publish;
      const id = Object.entries(ids).find(([word]) => route.path.includes(word))?.[1] ?? levelId;
      const valid = { ...usual, id, ...(isPost && { id: undefined, level: JSON.stringify(SANDBOX) }) };
      expect(route.input.safeParse(valid).error, route.path).toBeUndefined();
      const inputs = Object.keys(route.input.shape).flatMap((field) =>
        [...TEXTS, ...TEXTS.map((text) => [text]), ...NUMBERS].map((value) => ({ [field]: value })),
      );
      if (isPost) inputs.push(...TEXTS.map((name) => ({ level: JSON.stringify({ ...SANDBOX, name, goal: name }) })));
      const admin = route.access === 'admin' && (await adminOf(community));
      for (const odd of inputs.filter((odd) => route.input.safeParse({ ...valid, ...odd }).success)) {
        await (admin || community.person()).call(route, { ...valid, ...odd }).catch(({ status, message }) => {
          if (![400, 403, 404, 409, 422].includes(status)) faults.push([route.path, odd, message]);
        });
      }
    }
    expect(faults).toEqual([]);
  });
});
