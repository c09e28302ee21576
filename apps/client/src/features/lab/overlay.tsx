import { alongArc } from '@throughline/fling';
import { addTimes, type Box, leftOf, type State, sceneOf, type Vec, vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { brief } from './model/round.ts';
import { sampleAt } from './model/track.ts';
import type { Trial } from './model/trial.ts';
import styles from './overlay.module.css';
import type { Playback } from './playback.ts';
import { instantsTo, pointsOf } from './plot.ts';

/** Tiles. An apex lower than this cannot be told from the exit, and gets no label. */
const LEAST_LABELLED = 0.05;

/** Tiles from the middle of the shaft to the line that measures the drop. */
const RULER_OFFSET = 1.4;

interface Props {
  readonly playback: Playback;
  /** What the canvas under it shows, in tiles. */
  readonly box: Box;
  /** Whether the canvas is blank, so that the room and the cube have to be drawn here. */
  readonly isBare: boolean;
}

/** What the model predicts, in lines and labels, and the marks that the simulated cube leaves on them. */
export function Overlay({ playback, box, isBare }: Props): JSX.Element {
  const { rig, experiment } = playback.trial;
  const { drop, launch, expected } = experiment;
  const [width, height] = [box.right - box.left, box.top - box.bottom];
  const onArc = (time: number): Vec => addTimes(rig.exit, alongArc(launch, time), 1 / rig.metres);
  const arc = instantsTo(expected.flightTime).map(onArc);
  const [peak, end] = [arc.reduce((best, point) => (point.y > best.y ? point : best)), onArc(expected.flightTime)];
  const [ruler, start] = [rig.entry.x + RULER_OFFSET, rig.entry.y + drop.height / rig.metres];
  const label = (at: Vec, side: string | undefined, text: string): JSX.Element => (
    <span
      class={classes(styles.tag, side)}
      style={{ left: `${(100 * (at.x - box.left)) / width}%`, top: `${(100 * (box.top - at.y)) / height}%` }}
    >
      {text}
    </span>
  );
  const line = (kind: string | undefined, ...points: Vec[]): JSX.Element => (
    <polyline class={kind} points={pointsOf(points)} />
  );
  const hasApex = peak.y - rig.exit.y > LEAST_LABELLED;
  return (
    <div class={styles.overlay} aria-hidden="true">
      <svg viewBox={`${box.left} ${-box.top} ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <g transform="scale(1 -1)">
          {isBare && <Outline trial={playback.trial} />}
          {line(styles.ruler, vec(rig.entry.x + 0.5, start), vec(ruler, start), vec(ruler, rig.entry.y))}
          {line(styles.ruler, rig.exit, vec(rig.exit.x, rig.landing), end)}
          {hasApex && line(styles.ruler, peak, vec(peak.x, rig.exit.y))}
          {line(styles.arc, ...arc)}
          <Strobe playback={playback} isBare={isBare} />
        </g>
      </svg>
      {label(vec(rig.level.grid.width, (start + rig.entry.y) / 2), styles.beside, `${brief(drop.height, 4)} m`)}
      {hasApex && label(peak, styles.above, `Apex ${brief(expected.apex, 4)} m`)}
      {expected.range > 0 &&
        label(vec((rig.exit.x + end.x) / 2, 0.4), styles.below, `Range ${brief(expected.range, 4)} m`)}
    </div>
  );
}

function Strobe({ playback, isBare }: Omit<Props, 'box'>): JSX.Element {
  const [{ track }, time] = [playback.trial, playback.time.value];
  const pitch = playback.strobe;
  const marks = Array.from({ length: Math.ceil(time / pitch) }, (_, index) => sampleAt(track, index * pitch));
  const cube = sampleAt(track, time).at;
  return (
    <>
      {marks.map(({ at, time: instant }) => (
        <circle key={instant} class={styles.strobe} cx={at.x} cy={at.y} r={0.17} />
      ))}
      {isBare && <rect class={styles.cube} x={cube.x - 0.4} y={cube.y - 0.4} width={0.8} height={0.8} rx={0.1} />}
    </>
  );
}

function Outline({ trial: { rig, states } }: { trial: Trial }): JSX.Element {
  const { grid, faces } = rig.level;
  // The faces close into loops, so the triangles from one point to each of them add up to the air.
  const air = faces.all.map(({ from, to }) => `M${pointsOf([vec(grid.width / 2, 0), from, to])}Z`).join('');
  return (
    <>
      <path class={styles.air} d={air} />
      {sceneOf(rig.level, states[0] as State).portals.map(({ id, at, normal, halfWidth }) => (
        <polyline
          key={id}
          class={styles.mouth}
          points={pointsOf([-halfWidth, halfWidth].map((offset) => addTimes(at, leftOf(normal), offset)))}
        />
      ))}
    </>
  );
}
