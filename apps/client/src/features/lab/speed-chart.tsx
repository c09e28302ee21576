import { type Vec, vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import styles from './chart.module.css';
import { departureIn, modelSpeed } from './model/comparison.ts';
import { formatBrief, roundUp } from './model/round.ts';
import { durationOf } from './model/track.ts';
import type { Trial } from './model/trial.ts';
import { instantsTo, pointsOf, thinned } from './plot.ts';

/** In the chart's own units, which are about a pixel each. */
const [WIDTH, HEIGHT, PLOT] = [260, 132, { left: 30, right: 250, top: 22, bottom: 114 }];

/** Grid lines on each axis, at most. */
const DIVISIONS = 5;

export function SpeedChart({ trial }: { trial: Trial | null }): JSX.Element {
  return (
    <section class={classes(kit.card, styles.chart)}>
      <h2>Speed over time</h2>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Speed over time, predicted and measured">
        {trial && <Curves trial={trial} />}
      </svg>
    </section>
  );
}

/** Round marks from 0, the last of which is at or past `most`. */
function marksTo(most: number): number[] {
  const pitch = roundUp((most || 1) / DIVISIONS);
  return Array.from({ length: Math.ceil((most || 1) / pitch) + 1 }, (_, index) => index * pitch);
}

function Curves({ trial }: { trial: Trial }): JSX.Element {
  const { experiment, track } = trial;
  const { fallTime, flightTime } = experiment.expected;
  const model = [
    ...instantsTo(fallTime).map((time) => vec(time, modelSpeed(experiment, false, time))),
    ...instantsTo(flightTime).map((time) => vec(fallTime + time, modelSpeed(experiment, true, time))),
  ];
  const measured = [false, true]
    .flatMap((side) => thinned(track.filter(({ isThrough }) => isThrough === side)))
    .map(({ time, speed }) => vec(time, speed));
  const times = marksTo(Math.max(fallTime + flightTime, durationOf(track)));
  const speeds = marksTo(Math.max(...[...model, ...measured].map(({ y }) => y)));
  const xOf = (time: number): number => PLOT.left + (time / Math.max(...times)) * (PLOT.right - PLOT.left);
  const yOf = (speed: number): number => PLOT.bottom - (speed / Math.max(...speeds)) * (PLOT.bottom - PLOT.top);
  const place = ({ x, y }: Vec): Vec => vec(xOf(x), yOf(y));
  const departure = experiment.drag && departureIn(trial);
  return (
    <>
      {departure && (
        <g class={styles.broken}>
          <line x1={xOf(departure.time)} x2={xOf(departure.time)} y1={PLOT.top - 5} y2={PLOT.bottom} />
          <text x={PLOT.right} y={9} text-anchor="end">
            the model holds until {formatBrief(departure.time)} s
          </text>
        </g>
      )}
      <text y={9}>m/s</text>
      {speeds.map((speed) => (
        <g key={speed} transform={`translate(0 ${yOf(speed)})`}>
          <line class={styles.grid} x1={PLOT.left} x2={PLOT.right} />
          <text x={PLOT.left - 5} y={4} text-anchor="end">
            {formatBrief(speed)}
          </text>
        </g>
      ))}
      {times.map((time, index) => {
        const isLast = index === times.length - 1;
        return (
          <text key={time} x={isLast ? WIDTH : xOf(time)} y={HEIGHT - 3} text-anchor={isLast ? 'end' : 'middle'}>
            {formatBrief(time)}
            {isLast && ' s'}
          </text>
        );
      })}
      <polyline class={styles.trace} points={pointsOf(measured.map(place))} />
      <polyline class={styles.model} points={pointsOf(model.map(place))} />
    </>
  );
}
