import type { Vec } from '../maths/vec.ts';

/** Something that happened in one tick. Bodies are named by id, elements by their index in the level. */
export type GameEvent =
  | {
      readonly type: 'crossing';
      /** The exact instant at which the centre crossed, in seconds since tick 0. */
      readonly time: number;
      readonly body: number;
      readonly portal: number;
      readonly pair: string;
      readonly entrySpeed: number;
      readonly exitSpeed: number;
    }
  | {
      readonly type: 'shot';
      readonly body: number;
      readonly portal: number;
      readonly from: Vec;
      readonly to: Vec;
      readonly refused: ShotRefusal | null;
    }
  | { readonly type: 'land' | 'bounce'; readonly body: number; readonly speed: number }
  /** `clear` is a robot losing its portals to a fizzler, or closing them. */
  | { readonly type: 'jump' | 'grab' | 'drop' | 'throw' | 'escape' | 'clear' | 'spawn'; readonly body: number }
  | { readonly type: 'denied'; readonly body: number; readonly why: Denial }
  /** A thing is gone, or a robot is back at its checkpoint. `at` and `size`, in metres, are as it last was. */
  | { readonly type: 'loss'; readonly body: number; readonly at: Vec; readonly size: number; readonly to: LossCause }
  /** `pull` takes a portal frame's cable, `link` plugs it into another, and `unlink` puts it back. `equip` is a robot taking a pickup's gun. */
  | {
      readonly type: 'press' | 'pull' | 'link' | 'unlink' | 'launch' | 'dispense' | 'checkpoint' | 'equip';
      readonly body: number;
      readonly element: number;
    }
  | { readonly type: 'switch'; readonly element: number; readonly on: boolean }
  | { readonly type: 'solved' | 'restart' };

/** What a body was lost to. `recall` is a player's respawn, a dispenser calling its item back, or a sandbox's delete. */
export const LOSS_CAUSES = ['acid', 'fizzler', 'laser', 'recall'] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

/** Why a shot made no portal. */
export type ShotRefusal = 'surface' | 'room';

/**
 * Why a sandbox command did nothing: too many bodies, no room for a new one, a jointed body, or painting too soon after
 * the last.
 */
export type Denial = 'limit' | 'room' | 'jointed' | 'busy';
