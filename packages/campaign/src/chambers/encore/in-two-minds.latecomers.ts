import { walkThrough, walkTo } from '../../script.ts';
import { GALLERY } from './in-two-minds.ts';

export default [
  { 1: [walkTo(20)], 0: [walkTo(22)] },
  { 3: [walkThrough('right', GALLERY), walkTo(24)] },
  { 2: [walkThrough('right', GALLERY), walkTo(25.6)] },
];
