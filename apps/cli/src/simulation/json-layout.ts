import { printableJson } from '../terminal/printable.ts';
import type { Layout } from './run.ts';

/** One JSON object. `events` is its first key, because the rest is known only at the end. */
export const JSON_LAYOUT: Layout = {
  opening: '{"events":[',
  event: (event, isFirst) => `${isFirst ? '' : ','}${printableJson(event)}`,
  closing: (outcome) => `],${printableJson(outcome).slice('{'.length)}\n`,
};
