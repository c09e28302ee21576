export { type Arc, alongArc, arcOf, type Exit, exitAt, type Launch } from './arc.ts';
export { type Drag, terminalSpeed } from './drag.ts';
export { DropError, type Field, MAX_EFFICIENCY, MAX_PACE, MIN_PACE, problemWith } from './fields.ts';
export { FIGURES, type Figure, formatFigure } from './figures.ts';
export {
  climb,
  type Drop,
  type Fling,
  fallingVelocity,
  fallTime,
  fling,
  gravityBeyond,
  kineticEnergy,
} from './fling.ts';
export { heightForExitSpeed, heightForGap } from './inverse.ts';
export { type Reading, readNumber } from './read-number.ts';
