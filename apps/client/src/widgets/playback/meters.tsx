import { kineticEnergy } from '@throughline/fling';
import { length } from '@throughline/sim';
import type { JSX } from 'preact';
import { energyGlyphs } from '../../engine/render/art/readout.ts';
import kit from '../../kit/kit.module.css';
import type { Playback } from '../../session/playback/playback.ts';
import styles from './meters.module.css';
import { SeatDot } from './seat-dot.tsx';

/** Each robot's speed and kinetic energy. The arcs give them only in flight, and only for the one that is followed. */
export function Meters({ playback: { timeline, tick } }: { playback: Playback }): JSX.Element {
  const { bodies, robots } = timeline.momentAt(tick.value).before;
  const rows = bodies
    .filter(({ id }) => robots.some(({ seat }) => seat === id))
    .map(({ id, mass, velocity, pace }) => {
      const speed = length(velocity);
      const energy = energyGlyphs(kineticEnergy(mass, speed / pace));
      return (
        <tr key={id}>
          <th>
            <SeatDot seat={id} />
          </th>
          <td>
            {speed.toFixed(1)} <small>m/s</small>
          </td>
          <td>
            {energy.slice(0, -1).join('')} <small>{energy.at(-1)}</small>
          </td>
        </tr>
      );
    });
  return (
    <div class={styles.meters}>
      <table class={kit.card} aria-label="Each robot’s speed and energy">
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
