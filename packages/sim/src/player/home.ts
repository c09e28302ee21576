import type { Vec } from '../maths/vec.ts';
import type { Level } from '../model/level.ts';
import type { Robot } from '../model/robot.ts';
import type { KindOf } from '../model/world.ts';

/** Where a robot starts, and starts again: the last checkpoint that it touched, or else its seat's spawn. */
export function homeOf(
  { file: { elements } }: Level,
  { seat, checkpoint }: Pick<Robot, 'seat' | 'checkpoint'>,
  kindOf: KindOf,
): Vec {
  const touched = checkpoint === null ? undefined : elements[checkpoint];
  const saved = touched && kindOf(touched).respawnPoint?.(touched);
  if (saved) return saved;
  const spawns = elements.flatMap((element) => kindOf(element).startPoint?.(element) ?? []);
  return spawns[seat % spawns.length] as Vec;
}
