// Rooms that nobody would design: thin walls, slopes, every kind of pair, and things thrown about in them.

import { FileError, loadLevel } from '../index.ts';
import { BLOCK_LETTERS } from '../level/tiles.ts';
import { Dice } from './dice.ts';
import { seeded } from './mayhem.ts';
import { makersFor, randomGun } from './random-elements.ts';

/** Draws of one element before giving up. Some rooms have no place for it. */
const ATTEMPTS = 60;

/** Types that rooms take in turn, this many each, so that a few seeds in a row have them all. */
const DEALT = 5;

function randomRows(dice) {
  const [width, height] = [dice.whole(14, 26), dice.whole(9, 15)];
  const isEdge = (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const tiles = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isEdge(x, y) ? '#' : '.')),
  );
  for (const [letter, left, top] of [
    ['p', true, true],
    ['q', false, true],
    ['b', true, false],
    ['d', false, false],
  ]) {
    const size = dice.pick(0, 0, 1, 2, 3);
    for (let x = 0; x < size; x++) {
      for (let y = 0; x + y < size; y++) {
        tiles[top ? 1 + y : height - 2 - y][left ? 1 + x : width - 2 - x] = x + y === size - 1 ? letter : '#';
      }
    }
  }
  dice.times(0, 3, () => {
    const [across, up] = dice.pick([1, dice.whole(2, 6)], [dice.whole(2, 7), 1], [2, 2], [3, 2]);
    const [left, top] = [dice.whole(1, width - 1 - across), dice.whole(1, height - 1 - up)];
    const material = dice.pick('#', '#', '#', 'X', '=');
    for (const row of tiles.slice(top, top + up)) row.fill(material, left, left + across);
  });
  if (dice.oneIn(4)) {
    const left = dice.whole(4, width - 8);
    tiles.at(-1).fill(dice.pick(...BLOCK_LETTERS), left, left + 4);
  }
  return tiles.map((row) => row.join(''));
}

/** A level with two spawns, and elements of any type. */
export function randomRoom(seed) {
  const dice = new Dice(seeded(seed));
  const file = {
    format: 1,
    rows: randomRows(dice),
    gravity: dice.pick(20, 20, 20, 9.81, 0, 40),
    maxSpeed: dice.pick(60, 60, 30, 120),
    hour: dice.pick(12, 12, 0, 6, 17.5),
    guns: dice.times(1, 2, () => randomGun(dice)),
  };
  let level = null;
  const makers = makersFor(dice, file, () => level);
  /** Tries until the level accepts what a maker gives. Each element gets an id, so that later ones can name it. */
  const add = (type) => {
    const elements = level?.file.elements ?? [];
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const made = [makers[type]((offset) => `e${elements.length + offset}`)].flat();
      const named = made.map((fields, offset) => ({ type, id: `e${elements.length + offset}`, ...fields }));
      try {
        level = loadLevel({ ...file, elements: [...elements, ...named] });
        return;
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
      }
    }
  };

  const types = Object.keys(makers);
  const hasPlatforms = dice.oneIn(3);
  const wanted = [
    ...['spawn', 'spawn'],
    ...dice.times(1, 3, () => dice.pick('cube', 'cube', 'cube', 'cube', 'ball', 'plank')),
    ...(hasPlatforms ? dice.times(1, 2, () => 'platform') : []),
    ...dice.times(hasPlatforms ? 1 : 0, 3, () => dice.pick('pair', 'pair', 'frame')),
    ...(dice.oneIn(3) ? dice.times(1, 4, () => 'veil') : []),
    dice.pick('zone', 'zone', 'plate', 'button'),
    ...Array.from(
      { length: DEALT },
      (_, turn) => types[(seed + Math.floor((turn * types.length) / DEALT)) % types.length],
    ),
    dice.pick(...types),
  ];
  for (const type of wanted) add(type);
  return level;
}
