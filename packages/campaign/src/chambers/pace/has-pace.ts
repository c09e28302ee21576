import { bodyIs } from '../../script.ts';

/** Whether a robot lives at this pace. Paces here are powers of two, so they multiply exactly. */
export const hasPace = (who: 'me' | 'partner', pace: number) =>
  bodyIs(who, (body) => body.pace === pace, `hasPace(${who}, ${pace})`);
