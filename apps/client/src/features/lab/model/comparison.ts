// Measured against predicted, in words and figures, for the page and for the clipboard.

import {
  alongArc,
  FIGURES,
  type Figure,
  fallingVelocity,
  formatFigure,
  readNumber,
  terminalSpeed,
} from '@throughline/fling';
import { CAPTIONS, FIELDS, type Form } from './form.ts';
import type { Experiment, Prediction } from './prediction.ts';
import { formatBrief } from './round.ts';
import type { Sample } from './track.ts';
import type { Trial } from './trial.ts';

/** One line of the table. A cell with nothing to show is null. */
export interface Row {
  readonly figure: Figure;
  readonly predicted: string | null;
  readonly measured: string | null;
  readonly difference: string | null;
  /** Whether the difference is more than rounding could explain. */
  readonly differs: boolean;
}

/** The share within which the simulation is held to the model. */
const AGREEMENT = 1e-6;

/** The share of the model's speed at any instant by which drag has to change it for the model to count as broken. */
const DEPARTURE = 0.01;

/** Drag is stepped, not solved, so further digits would be noise. */
const DRAG_DIGITS = 4;

/** Measured over predicted, less one. Null if either is missing, or only the predicted one is 0. */
function errorIn(figure: Figure, { measured, experiment }: Trial): number | null {
  const [got, expected] = [measured[figure], experiment.expected[figure]];
  if (got === undefined) return null;
  if (expected === 0) return got === 0 ? 0 : null;
  return (got - expected) / Math.abs(expected);
}

function percent(share: number): string {
  if (share === 0) return '0 %';
  const size = Math.abs(share) * 100;
  return `${share < 0 ? '-' : '+'}${size < 1e-3 ? size.toExponential(0) : formatBrief(size)} %`;
}

export function rowsOf({ figures }: Prediction, trial: Trial | null): Row[] {
  return (Object.keys(FIGURES) as Figure[]).map((figure) => {
    const [predicted, measured, error] = [figures?.[figure], trial?.measured[figure], trial && errorIn(figure, trial)];
    return {
      figure,
      predicted: predicted === undefined ? null : formatFigure(predicted),
      measured:
        measured === undefined ? null : formatFigure(measured, trial?.experiment.drag ? DRAG_DIGITS : undefined),
      difference: error === null ? null : percent(error),
      differs: Math.abs(error ?? 0) > AGREEMENT,
    };
  });
}

/** The model's speed in m/s, `seconds` into the fall or into the flight. */
export function modelSpeed({ drop, launch }: Experiment, isThrough: boolean, seconds: number): number {
  return isThrough ? alongArc(launch, seconds).speed : Math.abs(fallingVelocity(drop, seconds));
}

/** The first sample at which drag has taken the cube off the model, if there is one. */
export function departureIn({ experiment, track, measured }: Trial): Sample | undefined {
  return track.find(({ time, speed, isThrough }) => {
    const expected = modelSpeed(experiment, isThrough, isThrough ? time - (measured.fallTime ?? 0) : time);
    return Math.abs(speed - expected) > DEPARTURE * expected;
  });
}

/** What a trial shows, in a sentence or two. */
export function verdictOn(trial: Trial): string {
  const errors = (Object.keys(FIGURES) as Figure[]).flatMap((figure) => errorIn(figure, trial) ?? []);
  const finding = errors.length === 0 ? null : (findingWithDrag(trial) ?? agreement(Math.max(...errors.map(Math.abs))));
  return [finding, trial.shortfall].filter((part) => part !== null).join(' ');
}

function agreement(worst: number): string {
  if (worst > AGREEMENT) return `The simulation differs from the model by up to ${formatBrief(worst * 100)} %.`;
  const parts = worst < 1e-12 ? 'trillion' : worst < 1e-9 ? 'billion' : 'million';
  return `The simulation agrees with the model to better than one part in a ${parts}.`;
}

function findingWithDrag(trial: Trial): string | null {
  const { drag, drop } = trial.experiment;
  if (drag === null) return null;
  const [departure, limit] = [departureIn(trial), `${DEPARTURE * 100} %`];
  const finding = departure
    ? `The model has no air, and stops holding at ${formatBrief(departure.time)} s, when its speed is out by ${limit}.`
    : `The model has no air, but holds here: its speed is never out by ${limit}.`;
  const terminal = terminalSpeed(drag, drop.mass, drop.gravity);
  return Number.isFinite(terminal) ? `${finding} Terminal speed is ${formatBrief(terminal)} m/s.` : finding;
}

/** Cells are separated by tabs, so that it pastes into a spreadsheet as a table. */
export function reportOf(form: Form, prediction: Prediction, trial: Trial | null, link: string): string {
  const unused = ['exitSpeed', 'gap', ...(form.hasDrag ? [] : ['linearDrag', 'quadraticDrag'])];
  const inputs = FIELDS.filter((field) => !unused.includes(field));
  const lines = [
    ['Throughline fling lab'],
    ...inputs.map((field) => {
      const { label, unit } = CAPTIONS[field];
      // A spreadsheet would take "50 m" for text.
      const reading = readNumber(form[field], unit);
      return [label, 'value' in reading ? reading.value : form[field].trim(), unit];
    }),
    [],
    ['Figure', 'Predicted', 'Measured', 'Unit', 'Difference'],
    ...rowsOf(prediction, trial).map(({ figure, predicted, measured, difference }) => {
      const { label, unit } = FIGURES[figure];
      return [label, predicted, measured, unit, difference];
    }),
    [],
    ...(trial ? [[verdictOn(trial)]] : []),
    [link],
  ];
  return lines.map((cells) => `${cells.join('\t')}\n`).join('');
}
