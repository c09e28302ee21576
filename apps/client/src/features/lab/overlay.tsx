import { alongArc } from '@throughline/fling';
import { addTimes, type Box, leftOf, type State, sceneOf, type Vec, vec } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { formatBrief } from './model/round.ts';
import { sampleAt } from './model/track.ts';
import type { Trial } from './model/trial.ts';
import styles from './overlay.module.css';
import { instantsTo, pointsOf } from './plot.ts';
import type { TrialPlayback } from './trial-playback.ts';

/** Tiles. An apex lower than this cannot be told from the exit, and gets no label. */
const LEAST_LABELLED = 0.05;

/** Tiles from the middle of the shaft to the line that measures the drop. */
const RULER_OFFSET = 1.4;

interface Props {
  readonly playback: TrialPlayback;
  /** What the canvas under it shows, in tiles. */
  readonly box: Box;
  /** Whether the canvas is blank, so that the room and the cube have to be drawn here. */
  readonly isOutline: boolean;
}

/** What the model predicts, in lines and labels, and the marks that the simulated cube leaves on them. */
export function Overlay({ playback, box, isOutline }: Props): JSX.Element {
  const { testLevel, experiment } = playback.trial;
  const { drop, launch, expected } = experiment;
  const [width, height] = [box.right - box.left, box.top - box.bottom];
  const onArc = (time: number): Vec => addTimes(testLevel.exit, alongArc(launch, time), 1 / testLevel.metres);
  const arc = instantsTo(expected.flightTime).map(onArc);
  const [peak, end] = [arc.reduce((best, point) => (point.y > best.y ? point : best)), onArc(expected.flightTime)];
  const [ruler, start] = [testLevel.entry.x + RULER_OFFSET, testLevel.entry.y + drop.height / testLevel.metres];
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
  const hasApex = peak.y - testLevel.exit.y > LEAST_LABELLED;
  return (
    <div class={styles.overlay} aria-hidden="true">
      <svg viewBox={`${box.left} ${-box.top} ${width} ${height}`} preserveAspectRatio="none" aria-hidden="true">
        <g transform="scale(1 -1)">
          {isOutline && <Outline trial={playback.trial} />}
          {line(styles.ruler, vec(testLevel.entry.x + 0.5, start), vec(ruler, start), vec(ruler, testLevel.entry.y))}
          {line(styles.ruler, testLevel.exit, vec(testLevel.exit.x, testLevel.landing), end)}
          {hasApex && line(styles.ruler, peak, vec(peak.x, testLevel.exit.y))}
          {line(styles.arc, ...arc)}
          <Strobe playback={playback} isOutline={isOutline} />
        </g>
      </svg>
      {label(
        vec(testLevel.level.grid.width, (start + testLevel.entry.y) / 2),
        styles.beside,
        `${formatBrief(drop.height, 4)} m`,
      )}
      {hasApex && label(peak, styles.above, `Apex ${formatBrief(expected.apex, 4)} m`)}
      {expected.range > 0 &&
        label(vec((testLevel.exit.x + end.x) / 2, 0.4), styles.below, `Range ${formatBrief(expected.range, 4)} m`)}
    </div>
  );
}

function Strobe({ playback, isOutline }: Omit<Props, 'box'>): JSX.Element {
  const [{ track }, time] = [playback.trial, playback.time.value];
  const pitch = playback.strobe;
  const marks = Array.from({ length: Math.ceil(time / pitch) }, (_, index) => sampleAt(track, index * pitch));
  const cube = sampleAt(track, time).at;
  return (
    <>
      {marks.map(({ at, time: instant }) => (
        <circle key={instant} class={styles.strobe} cx={at.x} cy={at.y} r={0.17} />
      ))}
      {isOutline && <rect class={styles.cube} x={cube.x - 0.4} y={cube.y - 0.4} width={0.8} height={0.8} rx={0.1} />}
    </>
  );
}

function Outline({ trial: { testLevel, states } }: { trial: Trial }): JSX.Element {
  const { grid, faces } = testLevel.level;
  // The faces close into loops, so the triangles from one point to each of them add up to the air.
  const air = faces.all.map(({ from, to }) => `M${pointsOf([vec(grid.width / 2, 0), from, to])}Z`).join('');
  return (
    <>
      <path class={styles.air} d={air} />
      {sceneOf(testLevel.level, states[0] as State).portals.map(({ id, at, normal, halfWidth }) => (
        <polyline
          key={id}
          class={styles.mouth}
          points={pointsOf([-halfWidth, halfWidth].map((offset) => addTimes(at, leftOf(normal), offset)))}
        />
      ))}
    </>
  );
}
