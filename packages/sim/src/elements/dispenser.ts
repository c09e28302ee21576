import * as z from 'zod';
import { nearestSpace } from '../bodies/free-space.ts';
import { cornersOf } from '../bodies/outline.ts';
import { aroundPolygon, partsNear } from '../bodies/parts.ts';
import type { Problem } from '../files/problems.ts';
import { at, id, idOf, switchIds, toVec } from '../level/fields.ts';
import { MAX_SEATS } from '../limits.ts';
import { penetration } from '../maths/polygon.ts';
import { elementsByRule, type WithRule } from '../model/element-rules.ts';
import { addBody } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { defineKind } from './kind.ts';
import { lose } from './loss.ts';
import { checkReference } from './references.ts';
import { count, type StatusOf } from './status.ts';

const schema = z.strictObject({
  type: z.literal('dispenser'),
  id,
  at: at.describe('Where the thing appears'),
  item: idOf('body').describe('The id of the thing that it replaces'),
  inputs: switchIds.describe('The ids of the switches that call the thing back, each time that one turns on'),
});

/** Ticks between a loss and its replacement: long enough to see the one before the other. */
export const DISPENSE_TICKS = 45;

const statusSchema = z.strictObject({
  /** Ticks for which its item has been missing, up to `DISPENSE_TICKS`. */
  waited: count,
  wasPowered: z.boolean(),
});

type Status = StatusOf<typeof statusSchema>;

function itemOf({ level, kindOf }: World, item: string): WithRule<'body'> {
  return elementsByRule(level, kindOf).body.find((body) => body.id === item) as WithRule<'body'>;
}

/** Replaces its thing, as it first was, whenever that is lost. */
export const dispenser = defineKind(
  schema,
  statusSchema,
)({
  purpose: 'It replaces a thing whenever that is lost.',
  example: { at: [9, 6], item: 'box', inputs: ['switch'] },
  start: { waited: 0, wasPowered: false },
  check: ({ item }, { elements, kindOf }): Problem[] =>
    checkReference(elements, ['item'], item, 'a body', (named) => kindOf(named).body !== undefined),
  update(spec, status, { world, index, powered }): Status {
    const { state } = world;
    const item = itemOf(world, spec.item);
    const present = state.bodies.find((body) => body.id === MAX_SEATS + item.index);
    if (present && powered && !status.wasPowered) lose(world, present, 'recall');
    const waited = present ? 0 : Math.min(DISPENSE_TICKS, status.waited + 1);
    const waiting =
      waited === status.waited && powered === status.wasPowered ? status : { waited, wasPowered: powered };
    if (waited < DISPENSE_TICKS) return waiting;

    const fresh = item.rule(item.element, item.index);
    fresh.position = nearestSpace(world, fresh, toVec(spec.at));
    const room = cornersOf(fresh);
    const isBlocked = partsNear(world, aroundPolygon(room, 0)).some(({ corners }) => penetration(corners, room) > 0);
    if (isBlocked) return waiting;
    addBody(state, fresh);
    state.events.push({ type: 'dispense', body: fresh.id, element: index });
    return { waited: 0, wasPowered: powered };
  },
});
