import { computed, signal } from '@preact/signals';
import { device } from '../../engine/input/device.ts';

/** A phone held upright has no room for two thumbs beside the chamber. A tablet has. */
const narrow = matchMedia('(orientation: portrait) and (width < 600px)');
const isNarrow = signal(narrow.matches);
narrow.addEventListener('change', ({ matches }) => {
  isNarrow.value = matches;
});

/** How the HUD is laid out. Style sheets read it from the `data-hud` attribute. */
export const hudLayout = computed(() => (device.value !== 'touch' ? 'desktop' : isNarrow.value ? 'upright' : 'touch'));
