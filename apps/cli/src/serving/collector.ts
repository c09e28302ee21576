import { setFlagsFromString } from 'node:v8';

/**
 * Sets V8's garbage collector for rooms, which make many objects and keep few. Left alone, it takes a few long-lived
 * inputs as a sign to put whole kinds of object in its old generation, and wakes other threads for collections that
 * take a millisecond. With 40 rooms that costs about 50 MB, and a twentieth of the processor time.
 */
export function tuneCollector(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
  setFlagsFromString('--no-parallel-scavenge');
}
