import { atan2, cos, sin } from '../maths/exact.ts';

const { sin: engineSin, cos: engineCos, atan2: engineAtan2 } = Math;

/** What `Math` held before the loan. */
export const ENGINE_MATHS = { sin: engineSin, cos: engineCos, atan2: engineAtan2 };

Object.assign(Math, { sin, cos, atan2 });
