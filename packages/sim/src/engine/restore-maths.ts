import { ENGINE_MATHS } from './lend-maths.ts';

Object.assign(Math, ENGINE_MATHS);
