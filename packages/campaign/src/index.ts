export { type Chamber, type Chapter, playersOf } from './chamber.ts';
export { CHAMBERS, CHAPTERS, CO_OP_CHAMBERS, chamberNamed, labelOf } from './chambers/index.ts';
export { checkChamber, type Verdict } from './check.ts';
export type { Effort } from './lone/explore.ts';
export { type Par, parOf } from './par.ts';
export { Pilot } from './pilot.ts';
export { chamberAt, isFinished, isNextChamberDue } from './progress.ts';
export { SHOWCASE } from './showcase/showcase.ts';
