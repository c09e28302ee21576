import { air, type Drone, hum } from './drones.ts';
import { NOTE } from './sound.ts';

/**
 * What is heard beside an open portal. Each has the plain hum, and adds one for each of its rules. They differ in their
 * movement as well as their pitch: a slow throb, a flutter, a shimmer and a sigh.
 */
export const PORTAL_HUMS = {
  plain: [hum(NOTE.d4 / 2, 0.003, 0.4), hum(NOTE.d4, 0.0015, 0.31)],
  slows: [hum(NOTE.a4 / 4, 0.01, 0.7), hum(NOTE.a4 / 2, 0.007, 0.7), hum(NOTE.a4, 0.004, 0.7)],
  quickens: [hum(NOTE.a4, 0.007, 9), hum(NOTE.e5, 0.004, 9)],
  filters: [hum(NOTE.fSharp5, 0.004, 2.3), hum(NOTE.a5, 0.003, 3.1), hum(NOTE.d6, 0.002, 3.7)],
  shiftsHour: [hum(NOTE.b4, 0.005, 0.25), air(1000, 0.04, 0.25, 700)],
} satisfies Record<string, Drone[]>;

export type PortalHum = keyof typeof PORTAL_HUMS;
