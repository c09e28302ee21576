// Rooms that nobody would design: thin walls, slopes, every kind of pair, and things thrown about in them.

import { addTimes, FileError, loadLevel } from '../index.ts';

class Dice {
  constructor(random) {
    this.random = random;
  }
  real = (low, high) => low + this.random() * (high - low);
  whole = (low, high) => Math.floor(this.real(low, high + 1));
  pick = (...choices) => choices[this.whole(0, choices.length - 1)];
  times = (low, high, make) => Array.from({ length: this.whole(low, high) }, make);
}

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
  return tiles.map((row) => row.join(''));
}

const randomRules = (dice) => ({
  efficiency: dice.pick(100, 100, 100, 0, 50, 90, 130, 200),
  turnsGravity: dice.pick(false, false, true),
  handedness: dice.pick('auto', 'auto', 'keep', 'flip'),
});

const randomWidth = (dice) => dice.pick(2, 2, 2, 2, 1, 1.5, 3, 4);

/** A level with two spawns, drawn from `random`. */
export function randomRoom(random) {
  const dice = new Dice(random);
  const file = {
    format: 1,
    rows: randomRows(dice),
    gravity: dice.pick(20, 20, 20, 9.81, 0, 40),
    maxSpeed: dice.pick(60, 60, 30, 120),
    guns: dice.times(1, 2, () => ({ ...randomRules(dice), widths: [randomWidth(dice), randomWidth(dice)] })),
    elements: [],
  };
  let level = null;
  /** Tries until the level accepts what `make` gives. */
  const add = (make) => {
    for (let attempt = 0; attempt < 200; attempt++) {
      try {
        level = loadLevel({ ...file, elements: [...(level?.file.elements ?? []), ...[make()].flat()] });
        return;
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
      }
    }
  };
  const anywhere = () => [dice.real(1, file.rows[0].length - 1), dice.real(1, file.rows.length - 1)];
  const onAWall = (width) => {
    const face = dice.pick(...level.faces.all);
    const along = dice.pick(width / 2, face.length - width / 2, dice.real(0, face.length), dice.real(0, face.length));
    const { x, y } = addTimes(face.from, face.tangent, along);
    return { at: [x, y], facing: face.facing * 45, width };
  };
  const thrown = () => ({
    at: anywhere(),
    mass: dice.pick(20, 20, 0.5, 300),
    velocity: [dice.real(-1, 1), dice.real(-1, 1)].map((part) => part * dice.pick(0, 8, 40)),
    angle: dice.real(-180, 180),
    spin: dice.pick(0, dice.real(-900, 900)),
    restitution: dice.pick(0, 0, 0.5, 0.9),
    friction: dice.pick(0.6, 0.6, 0, 2),
  });

  dice.times(2, 2, () => add(() => ({ type: 'spawn', at: anywhere() })));
  dice.times(0, 3, () =>
    add(() => ({ type: 'pair', a: onAWall(randomWidth(dice)), b: onAWall(randomWidth(dice)), ...randomRules(dice) })),
  );
  dice.times(1, 6, () => add(() => ({ type: 'cube', size: dice.pick(0.8, 0.8, 0.8, 0.3, 1.4), ...thrown() })));
  if (dice.whole(1, 4) === 1) add(() => ({ type: 'plank', length: dice.pick(1.5, 3), ...thrown() }));
  if (dice.whole(1, 4) === 1) {
    add(() => {
      const body = { type: dice.pick('cube', 'plank'), id: 'hung', ...thrown() };
      const tether = { type: dice.pick('spring', 'rod'), a: { at: anywhere() }, b: { body: 'hung' } };
      return [body, dice.pick(tether, { type: 'hinge', at: body.at, body: 'hung' })];
    });
  }
  return level;
}
