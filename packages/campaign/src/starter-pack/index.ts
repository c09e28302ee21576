// The pack that a new server's workshop starts with. None of its levels is in the campaign.

import { loadLevel } from '@throughline/sim';
import type { Playable } from '../chamber.ts';
import dynamo from './dynamo.json' with { type: 'json' };
import farFetched from './far-fetched.json' with { type: 'json' };
import looseChange from './loose-change.json' with { type: 'json' };
import nothingButNet from './nothing-but-net.json' with { type: 'json' };
import splitShift from './split-shift.json' with { type: 'json' };
import standIn from './stand-in.json' with { type: 'json' };

const FILES = {
  'nothing-but-net': nothingButNet,
  'loose-change': looseChange,
  'stand-in': standIn,
  'split-shift': splitShift,
  'far-fetched': farFetched,
  dynamo,
};

export const STARTER_PACK = {
  name: 'Odd jobs',
  description:
    'Six small rooms with one idea in each: four for one robot, and two for a pair. Take any of them apart in the editor.',
  levels: Object.entries(FILES).map(([id, file]): Playable => {
    const level = loadLevel(file);
    return { id, level, players: level.file.solution?.players.length ?? 1 };
  }),
} as const;
