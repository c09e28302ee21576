import { signal } from '@preact/signals';
import type { ElementStatus, Level, Scene } from '@throughline/sim';
import { presentationOf } from '../engine/elements/registry.ts';
import type { Subtitle } from '../engine/elements/shared/presentation.ts';

/** What is being said in the scene on the screen. */
export const subtitle = signal<Subtitle | null>(null);

export function subtitleIn({ file }: Level, { statuses }: Scene): Subtitle | null {
  for (const [index, element] of file.elements.entries()) {
    const line = presentationOf(element).subtitleOf?.(element, statuses[index] as ElementStatus);
    if (line) return line;
  }
  return null;
}
