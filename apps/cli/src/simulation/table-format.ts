import { CHANNELS } from '@throughline/sim';
import { printable } from '../terminal/printable.ts';
import { table } from '../terminal/table.ts';
import type { BodyReport, Detail, EventReport, Outcome } from './report.ts';
import type { OutputFormat } from './run.ts';

/** Characters. Events are printed as they come, so these fit the latest time and the longest type in advance. */
const TIME_WIDTH = 9;
const TYPE_WIDTH = 'checkpoint'.length;

/** A tenth of a millimetre, or of a millisecond. */
const DECIMALS = 4;

const BODY_HEADINGS = [
  'Body',
  'x (m)',
  'y (m)',
  'vx (m/s)',
  'vy (m/s)',
  'Angle (°)',
  'Scale',
  'Mass (kg)',
  'Hour',
  'State',
];

/** The events, then the bodies as they end up, then the verdict. */
export const TABLE_FORMAT: OutputFormat = {
  opening: '',
  event: (event, isFirst) => (isFirst ? eventLine('Time (s)', 'Event', 'Details') : '') + describeEvent(event),
  closing: (outcome, hadEvents) =>
    `${hadEvents ? '' : 'No events.\n'}\n${bodyTable(outcome.bodies)}\n${verdict(outcome)}\n`,
};

function eventLine(time: string, type: string, details: string): string {
  return `${`${time.padStart(TIME_WIDTH)}  ${type.padEnd(TYPE_WIDTH)}  ${printable(details)}`.trimEnd()}\n`;
}

function describeEvent({ type, time, ...details }: EventReport): string {
  const known = Object.entries(details).filter(([, value]) => value !== null);
  return eventLine(fixed(time), type, known.map(([name, value]) => `${name} ${describeDetail(value)}`).join(', '));
}

function describeDetail(value: Detail): string {
  if (Array.isArray(value)) return `[${value.map(fixed).join(', ')}]`;
  return typeof value === 'number' ? fixed(value) : String(value);
}

function bodyTable(bodies: readonly BodyReport[]): string {
  if (bodies.length === 0) return 'No bodies.\n';
  const rows = bodies.map((body) => [
    body.id,
    ...[...body.position, ...body.velocity, body.angle, body.scale, body.mass, body.hour].map(fixed),
    stateOf(body),
  ]);
  return table([BODY_HEADINGS, ...rows], (column) => column > 0 && column < BODY_HEADINGS.length - 1);
}

function stateOf({ asleep, mirrored, pace, colour }: BodyReport): string {
  return [
    asleep ? 'asleep' : 'awake',
    ...(mirrored ? ['mirrored'] : []),
    ...(pace === 1 ? [] : [`pace ${fixed(pace)}`]),
    ...CHANNELS.filter((channel) => !colour.includes(channel)).map((channel) => `no ${channel}`),
  ].join(', ');
}

function verdict({ ticks, solved, hash }: Outcome): string {
  return `Ran ${ticks} tick${ticks === 1 ? '' : 's'}: ${solved ? 'solved' : 'not solved'}, state hash ${hash}.`;
}

/** Rounds twice, so that a tiny negative number does not print as -0.0000. */
function fixed(value: number): string {
  return Number(value.toFixed(DECIMALS)).toFixed(DECIMALS);
}
