// Counts what happens in random rooms, so that a test can fail if some rule or element was never put to work.

import { KINDS } from '../elements/registry.ts';
import { MAX_SEATS, worldOf } from '../index.ts';
import { RULE_LIST } from '../pair-rules/fields.ts';

/** These do nothing in the simulation. */
const SCENERY = ['sign', 'lamp'];

/** For each of a link's effects, whether it changes anything. */
const EFFECTS = RULE_LIST.map(({ name, effect: { key, schema } }) => {
  const neutral = JSON.stringify(schema.parse(undefined));
  return [name, (link) => JSON.stringify(link[key]) !== neutral];
}).concat([
  ['scale', (link) => link.scale !== 1],
  ['motion', (link) => link.motion !== null],
]);

/** A frame has no efficiency, and can't be on a platform. */
const NOT_ON_FRAMES = ['efficiency', 'motion'];

/** Every count that a long enough run must raise. */
const EXPECTED = [
  ...Object.keys(KINDS).flatMap((type) => [`placed ${type}`, ...(SCENERY.includes(type) ? [] : [`used ${type}`])]),
  ...EFFECTS.flatMap(([rule]) =>
    ['gun', 'pair', ...(NOT_ON_FRAMES.includes(rule) ? [] : ['frame'])].map((maker) => `crossed ${maker} ${rule}`),
  ),
  ...['veil stopped', 'veil passed', 'frame rewired'],
];

export class Tally {
  counts = {};

  add(name, amount = 1) {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }

  get missing() {
    return EXPECTED.filter((name) => !this.counts[name]);
  }

  room(level) {
    this.add('rooms');
    for (const { type } of level.file.elements) this.add(`placed ${type}`);
  }

  /** An element is used when its status changes, when an event names it, or when its body goes through a portal. */
  tick(level, before, after) {
    const { elements } = level.file;
    this.add('ticks');
    elements.forEach(({ type }, index) => {
      const status = after.statuses[index];
      if (status === before.statuses[index]) return;
      this.add(`used ${type}`);
      if (type === 'veil' && status.touching.length > 0) this.add('veil stopped');
      if (type === 'veil' && status.passing.length > 0) this.add('veil passed');
    });
    for (const event of after.events) {
      if (event.type === 'crossing') this.crossing(level, after, event);
      if (event.type === 'link' || event.type === 'unlink') this.add('frame rewired');
      if (event.element !== undefined) this.add(`used ${elements[event.element].type}`);
      if (event.type === 'loss' && event.to !== 'recall') this.add(`used ${event.to}`);
      if (event.type === 'loss' && event.body < MAX_SEATS) this.add('used spawn');
    }
  }

  crossing(level, state, { body, portal }) {
    const { elements } = level.file;
    const maker = elements[(portal >> 1) - MAX_SEATS]?.type ?? 'gun';
    this.add('crossings');
    if (maker !== 'gun') this.add(`used ${maker}`);
    if (body >= MAX_SEATS) this.add(`used ${elements[body - MAX_SEATS].type}`);
    const link = worldOf(level, state).open.find(({ id }) => id === portal)?.link;
    for (const [rule, applies] of EFFECTS) if (link && applies(link)) this.add(`crossed ${maker} ${rule}`);
  }
}
