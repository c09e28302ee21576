import type { Vec } from '@throughline/sim';

/** Where the pointer is, in the level and on the page, and which keys are down. */
export interface PointerSample {
  readonly point: Vec;
  readonly pixel: Vec;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
}

/** A drag in progress, as the handlers of its later pointer events. */
export interface Drag {
  move?(sample: PointerSample): void;
  end?(sample: PointerSample): void;
}

/** What a drag draws besides its edit: a box, or a wire that is being pulled from an element. */
export interface DragGuide {
  readonly from: Vec;
  readonly to: Vec;
  readonly wireFrom?: number;
}
