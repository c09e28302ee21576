// Levels for trying a place on what the chambers lack: the open sky, and every surface side by side.

import { SANDBOXES } from '@throughline/campaign';
import { loadLevel } from '@throughline/sim';

const sample = (id, fields, ...elements) => ({ id, level: loadLevel({ format: 1, name: id, ...fields, elements }) });

const YARD = [
  'X........................XXXXX',
  'X........................XXXXX',
  'X........................XXXXX',
  'X..........XX###X........XXXXX',
  'X.............................',
  '#.............................',
  '#...................GG........',
  '#......DXXB.........GG........',
  'XXX##XXXXXXXXX...XXXXXXXXXXXXX',
  'XXXXXXXXXXXXXX...XXXXXXXXXXXXX',
  'XXXXXXXXXXXXXXXXXXXXXXXXXXXXXX',
];

const HALL = [
  'XXXXXXXXXXXXGGGGXXXXXXXXXX',
  'XXXP....................QX',
  'X#p......................X',
  '#........................#',
  '#........................#',
  '#.................====...#',
  '#........................#',
  '#.....G..................X',
  '#.....G.................DX',
  'X###XXX~~~^^XX>>>XX)))XXXX',
];

/** A sunlit room beside a sealed one. */
const CELLAR = [
  'XXXXGGGGXXXXXXXXXXXXXXXXXXXX',
  'XX.........XXXXXXXXXXXXXXXXX',
  '#...........#XXXXXXXXXXXXXXX',
  '#...........#XXX...........X',
  '#...........#XX#...........X',
  '#...........#XX#...........X',
  '###.........#XX#...........X',
  'XX#.........#XX#...........X',
  'XX#.........#XX#.......XXXXX',
  'XX###########XX########XXXXX',
];

const cellar = (id, rules) =>
  sample(
    id,
    { rows: CELLAR, sky: true, dark: true },
    { type: 'spawn', at: [4, 1.6] },
    { type: 'exit', at: [25.3, 3.5] },
    { type: 'cube', id: 'box', at: [19.5, 4] },
    { type: 'hinge', at: [19.5, 4], body: 'box' },
    { type: 'lamp', at: [10.5, 7] },
    { type: 'pair', a: { at: [8, 1], facing: 90, width: 2.4 }, b: { at: [16, 4.5], facing: 0, width: 2.4 }, ...rules },
  );

const CORRIDOR = ['XXXGGXXXX', ...Array(4).fill('#.......#'), '#########'];

/** The top of the orrery, cut out: its corridor and trapdoor. */
const { file: orrery } = SANDBOXES.find(({ id }) => id === 'orrery').level;
const GALLERY = [...orrery.rows.slice(0, 11), orrery.rows.at(-1)].map((row) => row.slice(0, 42));

export const SAMPLES = [
  sample(
    'sample-corridor',
    { rows: GALLERY, sky: true, theme: orrery.theme },
    { type: 'spawn', at: [23.5, 4.6] },
    { type: 'veil', at: [18.5, 3.75], width: 3, height: 0.5, stops: 'day' },
    { type: 'pair', a: { at: [27, 7.5], facing: 180, width: 7 }, b: { at: [15, 7.5], facing: 0, width: 7 }, hours: 3 },
  ),
  cellar('sample-cellar'),
  cellar('sample-filter', { filter: ['red'] }),
  sample(
    'sample-hours',
    { rows: CORRIDOR, sky: true },
    { type: 'spawn', at: [3, 1.6] },
    { type: 'pair', a: { at: [8, 3], facing: 180, width: 4 }, b: { at: [1, 3], facing: 0, width: 4 }, hours: 3 },
  ),
  sample('sample-yard', { rows: YARD, sky: true }, { type: 'spawn', at: [5, 3.6] }, { type: 'exit', at: [27, 4.5] }),
  sample(
    'sample-hall',
    { rows: HALL, sky: true },
    { type: 'spawn', at: [4, 1.6] },
    { type: 'cube', at: [13, 1.5] },
    { type: 'sign', at: [10, 3.5], text: 'Mind the ice', size: 0.5 },
    { type: 'pair', a: { at: [2.5, 1], facing: 90 }, b: { at: [25, 5], facing: 180 } },
  ),
];
