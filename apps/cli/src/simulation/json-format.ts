import { printableJson } from '../terminal/printable.ts';
import type { OutputFormat } from './run.ts';

/** One JSON object. `events` is its first key, because the rest is known only at the end. */
export const JSON_FORMAT: OutputFormat = {
  opening: '{"events":[',
  event: (event, isFirst) => `${isFirst ? '' : ','}${printableJson(event)}`,
  closing: (outcome) => `],${printableJson(outcome).slice('{'.length)}\n`,
};
