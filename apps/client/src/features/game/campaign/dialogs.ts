// What needs every chamber. The game loads it on demand.

import { CHAMBERS, CO_OP_CHAMBERS, type Playable, SANDBOXES } from '@throughline/campaign';
import type { Game } from '../../../session/game.ts';

export { Picker } from '../../../widgets/chambers/picker.tsx';
export { Ending } from './ending.tsx';
export { Finish } from './finish.tsx';

/** The levels that a game on this machine can go to. */
export const playablesOf = ({ kind }: Game): readonly Playable[] =>
  kind === 'duo' ? CO_OP_CHAMBERS : [...CHAMBERS, ...SANDBOXES];
