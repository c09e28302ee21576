// The light, on real pixels. Where a beam falls is worked out here by hand.

import { expect, test } from 'vitest';
import { openStudio } from '../support/studio.ts';

/** A room under a skylight, and a sealed one from x = 16 to 27. */
const ROWS = ['XXXXGGGGXXXXXXXXXXXXXXXXXXXX', ...Array(8).fill('X..........XXXX#...........X'), '#'.repeat(28)];

/**
 * At noon the sun slants 15° to the right, so it covers the portal in the floor. It comes out of the wall 15° above level.
 * The probe is on the beam's middle line, too far along for the portal's own glow.
 */
const PAIR = { type: 'pair', a: { at: [8.4, 1], facing: 90 }, b: { at: [16, 4], facing: 0 } };
const onBeam = (x) => ({ x, y: 4 + (x - 16) * Math.tan(Math.PI / 12) });
const PROBE = onBeam(23);

const [CUBE, AWAY] = [5, { position: { x: 2, y: 2 } }];

const levelOf = (rules, fields) => ({
  rows: ROWS,
  sky: true,
  dark: true,
  elements: [
    { type: 'spawn', at: [2, 1.6] },
    { type: 'cube', at: [2, 4] },
    { type: 'lamp', at: [2, 7] },
    { ...PAIR, ...rules },
  ],
  ...fields,
});

const sum = (colour) => colour.reduce((all, part) => all + part);

test('sunlight goes through a portal into a sealed room, is filtered on the way, and is shadowed by a cube', async () => {
  const studio = await openStudio();
  const load = (level) => studio.load(level, { reducedMotion: true });
  const probe = async (cube = AWAY, scene = {}) => {
    await studio.shoot('probe', { [CUBE]: cube }, scene);
    return studio.colourAt('probe', PROBE);
  };
  await load(levelOf());
  const dark = await probe(AWAY, { portals: [] });
  const lit = await probe();
  const shadowed = await probe({ position: onBeam(21) });
  expect(sum(dark)).toBeLessThan(180);
  expect(sum(lit)).toBeGreaterThan(3 * sum(dark));
  expect(sum(shadowed)).toBeLessThan(0.6 * sum(lit));
  expect(await probe(AWAY, { portals: [] })).toEqual(dark);
  // A thumbnail shows the level as it looks.
  expect(sum(await studio.thumbnailAt(PROBE)) / sum(lit)).toBeCloseTo(1, 0.5);

  await load(levelOf({ filter: ['red'] }));
  const [red, green] = await probe();
  expect(red).toBeLessThan(0.3 * lit[0]);
  expect(green).toBeGreaterThan(0.85 * lit[1]);

  // It is the sun that lights the room, and not the portal.
  await load(levelOf({}, { sky: false }));
  expect(sum(await probe())).toBeLessThan(1.2 * sum(dark));
  expect(studio.complaints).toEqual([]);
});

test('a view is lit, with the light of its own hour', async () => {
  const studio = await openStudio();
  const seenThroughFloor = async (rules) => {
    await studio.load(levelOf(rules), { reducedMotion: true });
    await studio.shoot('view');
    // In the view the beam runs straight on, into the floor.
    const middle = 8.4 + 3 * Math.tan(Math.PI / 12);
    return Promise.all([middle, middle - 2.4].map((x) => studio.colourAt('view', { x, y: -2 })));
  };
  const [beam, shade] = await seenThroughFloor();
  expect(sum(beam)).toBeGreaterThan(1.5 * sum(shade));
  const [, night] = await seenThroughFloor({ hours: 12 });
  expect(sum(night)).toBeLessThan(0.9 * sum(shade));
  expect(night[2] / sum(night)).toBeGreaterThan(shade[2] / sum(shade));
});
