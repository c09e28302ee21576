import type { Vec } from './maths/vec.ts';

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
      readonly refused: Refusal | null;
    }
  | { readonly type: 'land'; readonly body: number; readonly speed: number }
  | { readonly type: 'jump' | 'grab' | 'drop' | 'throw' | 'escape'; readonly body: number }
  | { readonly type: 'switch'; readonly element: number; readonly on: boolean }
  | { readonly type: 'solved' | 'restart' };

/** Why a shot made no portal. */
export type Refusal = 'surface' | 'room';
