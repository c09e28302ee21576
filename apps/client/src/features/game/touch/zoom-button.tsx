import type { Level } from '@throughline/sim';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../../engine/input/controls.ts';
import { settings, suitedTo } from '../../../engine/settings/settings.ts';
import { useFinger } from './use-finger.ts';

/** A finger can aim only at what is on the screen, so this draws the follow camera back to show the whole chamber. */
export function ZoomButton({ controls: { zoom }, level }: { controls: Controls; level: Level }): JSX.Element | null {
  const { camera, reducedMotion } = suitedTo(level, settings.value);
  useLayoutEffect(() => {
    zoom.value = camera === 'follow' ? 'close' : 'opening';
    return () => {
      zoom.value = 'close';
    };
  }, [level, camera]);
  const [, handlers] = useFinger({
    down() {
      zoom.value = zoom.value === 'close' ? 'whole' : 'close';
    },
  });
  if (camera === 'carried' && !reducedMotion) return null;
  return (
    <button type="button" {...handlers}>
      {zoom.value === 'close' ? 'Zoom out' : 'Zoom in'}
    </button>
  );
}
