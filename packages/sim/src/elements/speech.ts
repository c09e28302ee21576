import * as z from 'zod';
import { at, id, seconds, switchIds } from '../level/fields.ts';
import type { World } from '../model/world.ts';
import { ticksIn } from '../time.ts';
import { defineKind } from './kind.ts';
import { count, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('speech'),
  id,
  at,
  text: z.string().min(1).max(140).describe('What is said, as plain text'),
  speaker: z.string().min(1).max(24).optional().describe('Who says it'),
  inputs: switchIds.describe('The ids of the switches that set it off. With none, it is said at the start'),
  repeats: z.boolean().default(false).describe('Whether it is said every time, and not only the first'),
  seconds: seconds.optional().describe('How long it is shown. Without this, long enough to read'),
});

const statusSchema = z.strictObject({
  /** `waiting` is set off, while another line is being said. `said` lasts until it can be set off again. */
  phase: z.enum(['ready', 'waiting', 'speaking', 'said']),
  /** The tick on which the phase began. */
  since: count,
});

type Status = StatusOf<typeof statusSchema>;

/** Seconds to notice a line, and characters a second: slower than subtitles, since the reader is also playing. */
const READING = { notice: 2, rate: 14 };

/** Whether no other line is being said, or has waited longer. Lines that were set off together go in the file's order. */
function hasTurn({ level, state }: World, index: number, since: number): boolean {
  return level.file.elements.every((element, other) => {
    if (element.type !== 'speech' || other === index) return true;
    const status = state.statuses[other] as Status;
    const isAhead = status.since < since || (status.since === since && other < index);
    return status.phase !== 'speaking' && !(status.phase === 'waiting' && isAhead);
  });
}

/** A line that everyone is shown. It is in the state, so it is right in a replay, after a seek and after a rollback. */
export const speech = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'A line of speech that a switch sets off.',
  example: { at: [9, 6], text: 'Please get off the plate.', inputs: ['switch'] },
  start: { phase: 'ready', since: 0 },
  isCosmetic: true,
  update(spec, status, { world, index, isRunning }): Status {
    const { tick } = world.state;
    const next = (phase: Status['phase'], isDue: boolean): Status => (isDue ? { phase, since: tick } : status);
    switch (status.phase) {
      case 'ready':
        return next('waiting', isRunning);
      case 'waiting':
        return next('speaking', hasTurn(world, index, status.since));
      case 'speaking':
        return next(
          'said',
          tick - status.since >= ticksIn(spec.seconds ?? READING.notice + spec.text.length / READING.rate),
        );
      case 'said':
        return next('ready', spec.repeats && !isRunning);
    }
  },
});
