import type { Body } from '../model/body.ts';
import { bodyOf } from '../model/state.ts';
import type { World } from '../model/world.ts';
import { spend } from '../work.ts';

/**
 * A body and all that rods and hinges tie it to, which must be moved together. It is null if they are tied to the level,
 * and so can't be carried off. A spring stretches, and ties nothing.
 */
export function linkageOf({ level, state }: World, body: Body): Body[] | null {
  if (!body.build.isJointed) return [body];
  const ids = new Set([body.id]);
  for (const id of ids) {
    spend(level.joints.length);
    for (const { rule, anchors } of level.joints) {
      if (rule.type === 'spring' || !anchors.some((anchor) => anchor.body === id)) continue;
      for (const anchor of anchors) {
        if (anchor.body === null) return null;
        ids.add(anchor.body);
      }
    }
  }
  return [...ids].map((id) => bodyOf(state, id));
}
