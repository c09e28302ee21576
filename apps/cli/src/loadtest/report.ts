// The load test's figures in words, and what a host should do about them.

import { TICK_RATE } from '@throughline/sim';
import { table } from '../terminal/table.ts';
import type { Figures } from './figures.ts';

/** A room that runs below 95% of its pace is in slow motion that players notice. */
const MIN_TICKS_PER_SECOND = 0.95 * TICK_RATE;

/** Players notice more late inputs than this as corrections. */
const MAX_LATE_PERCENT = 1;

/** The limits that the bots meet only because they share an address, by words of the server's refusal. */
const ADDRESS_LIMITS = [
  { words: /may create \d+ rooms/, flag: '--max-creations', perRoom: 1 },
  { words: /has \d+ connections|response: 429/, flag: '--max-connections', perRoom: 2 },
  // A request for each bot's seat, and one for its socket.
  { words: /over \d+ requests/, flag: '--max-requests', perRoom: 4 },
];

export interface Result extends Figures {
  /** Whether this process could not keep up with its own bots, so that the figures understate the server. */
  readonly generatorOverloaded: boolean;
  readonly interrupted: boolean;
}

const rooms = (count: number): string => `${count} ${count === 1 ? 'room' : 'rooms'}`;

const paceOf = ({ slowestTicksPerSecond }: Figures): string => slowestTicksPerSecond?.toFixed(1) ?? '-';

export function progressLine(figures: Figures, playing: number, elapsed: string): string {
  const { opened, refused, lost, solved, lateInputPercent } = figures;
  const counts = `${playing} playing, ${opened - lost - playing} waiting, ${refused} refused, ${lost} lost`;
  return `${elapsed}: ${counts}, ${solved} solved, ${lateInputPercent.toFixed(1)}% late, slowest ${paceOf(figures)} ticks/s\n`;
}

export function resultTable(result: Result): string {
  const rows = [
    ['Rooms opened', String(result.opened)],
    ['Rooms refused', String(result.refused)],
    ['Rooms lost', String(result.lost)],
    ['Rejoins', String(result.rejoins)],
    ['Chambers solved', String(result.solved)],
    ['Late inputs, %', result.lateInputPercent.toFixed(2)],
    ['Slowest room, ticks/s', paceOf(result)],
  ];
  return table(rows, (column) => column === 1);
}

/** What the result means, a sentence or two for each finding. */
export function findingsOf(result: Result): string[] {
  const asked = result.opened + result.refused;
  return [
    ...(result.interrupted ? ['The test was interrupted, so these figures cover only the time until then.'] : []),
    ...Object.entries(result.refusals).map(([cause, count]) => explainRefusal(cause, count, asked)),
    ...Object.entries(result.losses).map(([cause, count]) => `Lost ${rooms(count)}: ${cause}.`),
    ...judgePace(result),
  ];
}

function explainRefusal(cause: string, count: number, asked: number): string {
  const limit = ADDRESS_LIMITS.find(({ words }) => words.test(cause));
  if (limit) {
    const advice = `For the test, start the server with ${limit.flag} ${2 * limit.perRoom * asked}`;
    return `A limit on one address refused ${rooms(count)}, which says nothing of the server's capacity. ${advice}.`;
  }
  if (/as many rooms as/.test(cause)) {
    return `The server was full, and refused ${rooms(count)}. Unless it is busy, raise its --max-rooms, which counts empty rooms too.`;
  }
  if (/busy/.test(cause))
    return `The server refused ${rooms(count)} that it had no time to run. For more, add a process.`;
  return `Could not open ${rooms(count)}: ${cause.replace(/\.$/, '')}.`;
}

function judgePace(result: Result): string[] {
  const { opened, refused, lost, slowestTicksPerSecond: pace, lateInputPercent } = result;
  if (result.generatorOverloaded) {
    const advice = 'Run it on another machine, or share the rooms among several load tests';
    return [`The load test itself could not keep up, so the server may do better than this. ${advice}.`];
  }
  if (pace === null) return [];
  if (pace < MIN_TICKS_PER_SECOND) {
    return [`The server could not keep ${rooms(opened)} at ${TICK_RATE} ticks a second. Try fewer, or add a process.`];
  }
  if (lateInputPercent > MAX_LATE_PERCENT) {
    return ['The rooms kept their pace, but inputs came late: the server or the network stalls at times.'];
  }
  const more = refused + lost === 0 ? ' To find its limit, ask for more.' : '';
  return lost < opened ? [`The server ran ${rooms(opened - lost)} at full speed.${more}`] : [];
}
