export { type Drop, DropError, type Fling, fallTime, fling, kineticEnergy, MAX_EFFICIENCY } from './fling.ts';
export { type Reading, readNumber } from './read-number.ts';
