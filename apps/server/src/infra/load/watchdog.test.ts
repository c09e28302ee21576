import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { TooSlow, within } from './watchdog.ts';

test('work that never ends is cut off, and other work gives its result or its own error', () => {
  const forEver = () => {
    for (;;);
  };
  expect(() => within(20, forEver)).toThrow(TooSlow);
  expect(within(20, () => 7)).toBe(7);
  expect(() => within(20, () => BigInt(0.5))).toThrow(RangeError);
});

test('work that is held up, and uses no processor, is not blamed', () => {
  const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
  expect(within(200, sleep)).toBe('timed-out');
});

test.runIf(process.platform === 'linux')('work is not blamed for what other threads of the process do', async () => {
  const worker = new Worker('for (;;);', { eval: true });
  onTestFinished(() => worker.terminate());
  await once(worker, 'online');
  const cpuMs = () => process.cpuUsage().user / 1000;
  // However busy the machine, this outlasts a try in which the other thread alone uses up the limit.
  const waitForOther = () => {
    for (const from = cpuMs(); cpuMs() - from < 250; ) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  };
  expect(() => within(50, waitForOther)).not.toThrow();
});
