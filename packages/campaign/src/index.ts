export { type Chamber, type Chapter, isChamber, type Playable, playersOf, seatsOf } from './chamber.ts';
export { CHAMBERS, CHAPTERS, CO_OP_CHAMBERS, chamberNamed, labelOf } from './chambers/index.ts';
export { type ChamberReport, checkChamber } from './check.ts';
export type { SearchBudget } from './lone/explore.ts';
export { type Par, parOf } from './par.ts';
export { Pilot } from './pilot.ts';
export { chamberAfter, FIRST_CO_OP_CHAMBER, playableInRoom, ROOM_PLAYABLES, type Score, scoreOf } from './progress.ts';
export { SANDBOXES } from './sandboxes/index.ts';
export { SHOWCASE } from './showcase/showcase.ts';
