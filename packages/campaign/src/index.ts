export type { Chamber } from './chamber.ts';
export { CHAMBERS } from './chambers/index.ts';
export { Pilot } from './pilot.ts';
export { chamberAt, isFinished, isNextChamberDue } from './progress.ts';
export { SHOWCASE } from './showcase/showcase.ts';
