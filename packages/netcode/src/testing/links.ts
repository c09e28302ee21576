// The links that netcode is tested on, in virtual time and through a real proxy. The figures are DDNet's, each way.

import { seeded } from '../../../sim/src/testing/mayhem.ts';

const LINKS = {
  rough: { delayMs: 40, jitterMs: 20, stallMs: 100 },
  bad: { delayMs: 140, jitterMs: 40, stallMs: 200 },
};

const STALL_EVERY_MS = 10_000;

/** `link` is a name in LINKS, or the round trip of a steady one in milliseconds. */
export const linkOf = (link) => LINKS[link] ?? { delayMs: link / 2, jitterMs: 0, stallMs: 0 };

/** Gives the time at which each message arrives. As on TCP, loss is a stall and then a burst, and order is kept. */
export function delayOn({ delayMs, jitterMs, stallMs }, seed) {
  const random = seeded(seed);
  const phase = random() * STALL_EVERY_MS;
  let last = 0;
  return (now) => {
    const due = now + delayMs + random() * jitterMs;
    last = Math.max(last, due + Math.max(0, stallMs - ((due + phase) % STALL_EVERY_MS)));
    return last;
  };
}
