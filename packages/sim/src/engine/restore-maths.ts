import { NATIVE_MATHS } from './patch-maths.ts';

Object.assign(Math, NATIVE_MATHS);
