import { atan2, cos, sin } from '../maths/exact.ts';

const { sin: engineSin, cos: engineCos, atan2: engineAtan2 } = Math;

/** The JavaScript engine's own functions, which restore-maths.ts puts back. */
export const NATIVE_MATHS = { sin: engineSin, cos: engineCos, atan2: engineAtan2 };

Object.assign(Math, { sin, cos, atan2 });
