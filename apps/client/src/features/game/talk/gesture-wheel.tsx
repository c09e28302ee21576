import type { JSX } from 'preact';
import { type Device, labelOf } from '../../../engine/input/device.ts';
import { GESTURE_AT, type GesturePicker } from '../../../engine/input/gesture-picker.ts';
import { css, familyOf } from '../../../engine/render/art/palette.ts';
import type { Direction } from '../../../engine/settings/actions.ts';
import styles from './gesture-wheel.module.css';

const NAMES = { wave: 'Wave', highFive: 'High five', dance: 'Dance', shrug: 'Shrug' } as const;

const ARROWS: Readonly<Record<Direction, string>> = { up: '↑', left: '←', right: '→', down: '↓' };

/** The four gestures, each in the direction that picks it. They can also be clicked or touched. */
export function GestureWheel({ picker, seat, on }: { picker: GesturePicker; seat: number; on: Device }): JSX.Element {
  return (
    <section
      class={styles.wheel}
      style={{ '--seat': css(familyOf(seat).robot) }}
      aria-label="Gestures"
      data-seat={seat}
    >
      {(Object.keys(GESTURE_AT) as Direction[]).map((way) => (
        <button key={way} type="button" style={{ gridArea: way }} onClick={() => picker.take(way)}>
          {on !== 'touch' && <kbd>{on === 'keys' ? labelOf(way, on) : ARROWS[way]}</kbd>}
          {NAMES[GESTURE_AT[way]]}
        </button>
      ))}
    </section>
  );
}
