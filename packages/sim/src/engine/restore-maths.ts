import { ENGINE_MATHS } from './patch-maths.ts';

Object.assign(Math, ENGINE_MATHS);
