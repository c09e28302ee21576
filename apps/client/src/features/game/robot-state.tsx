import { channelsOf, hourOf, isDay, type Level, WHITE } from '@throughline/sim';
import { Gauge } from 'lucide-preact';
import type { JSX } from 'preact';
import { emblemsOf } from '../../engine/render/art/colour-tag.ts';
import { Icon } from '../../kit/icon.tsx';
import { timeOfDay } from '../../lib/time.ts';
import type { HudState } from '../../session/hud-state.ts';
import { Emblem } from '../../widgets/hud/emblem.tsx';
import styles from './robot-state.module.css';

/** What portals have changed in the played robot: its colour, its hour and its pace. */
export function RobotState({ level, hudState }: { level: Level; hudState: HudState }): JSX.Element {
  const { colour, hourShift, pace } = hudState;
  const hour = hourOf(level.file, hudState);
  const [half, times] = [isDay(hour) ? 'day' : 'night', Number(pace.toFixed(2))];
  return (
    <section class={styles.state} aria-label="Your robot">
      {colour !== WHITE && (
        <span role="img" aria-label={`Colour: ${channelsOf(colour).join(' and ') || 'none'}`}>
          {emblemsOf(colour).map((name, place) => (name ? <Emblem key={name} name={name} /> : <i key={place} />))}
        </span>
      )}
      {hourShift !== 0 && (
        <span role="img" aria-label={`Hour: ${timeOfDay(hour)}, ${half}`}>
          <Emblem name={half} /> {timeOfDay(hour)}
        </span>
      )}
      {times !== 1 && (
        <span role="img" aria-label={`Pace: ${times} times`}>
          <Icon icon={Gauge} /> {times}×
        </span>
      )}
    </section>
  );
}
