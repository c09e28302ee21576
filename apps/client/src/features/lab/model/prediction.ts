import {
  type Arc,
  arcOf,
  type Drag,
  type Drop,
  DropError,
  exitAt,
  type Field,
  type Fling,
  fling,
  gravityBeyond,
  heightForExitSpeed,
  heightForGap,
  type Launch,
  problemWith,
  readNumber,
} from '@throughline/fling';
import { CAPTIONS, FIELDS, type Form } from './form.ts';

/** Everything that the simulation is asked to do, with what the model expects of it. */
export interface Experiment {
  readonly drop: Required<Drop>;
  /** Degrees. */
  readonly angle: number;
  readonly launch: Launch;
  readonly drag: Drag | null;
  readonly expected: Fling & Arc;
}

/** The targets for which the lab works out a drop height. */
type Goal = 'exitSpeed' | 'gap';

/** All that the model says about a form. A bad field takes away only the answers that depend on it. */
export interface Prediction {
  /** Whole sentences, by the field at which they are shown. */
  readonly problems: Partial<Record<Field, string>>;
  readonly figures: (Fling & Partial<Arc>) | null;
  readonly heights: Readonly<Record<Goal, number | null>>;
  readonly experiment: Experiment | null;
}

export function predict(form: Form): Prediction {
  const { values, problems } = readFields(form);
  /** Runs `work` if its fields are valid. An error is shown at `place`, or else at the field that caused it. */
  const attempt = <Name extends Field, Result>(
    names: readonly Name[],
    work: (values: Record<Name, number>) => Result,
    place?: Field,
  ): Result | null => {
    if (names.some((name) => values[name] === undefined)) return null;
    try {
      return work(Object.fromEntries(names.map((name) => [name, values[name]])) as Record<Name, number>);
    } catch (error) {
      if (!(error instanceof DropError)) throw error;
      problems[place ?? error.field] = sentence(error.field, error.message);
      return null;
    }
  };

  const release = attempt(['velocity', 'gravity', 'efficiency', 'pace', 'portalVelocity', 'mass'], (sound) => sound);
  const drop = release && attempt(['height'], ({ height }) => ({ ...release, height }));
  const fall = drop && attempt([], () => fling(drop));
  const exit = attempt(['angle', 'exitHeight'], ({ angle, exitHeight }) => exitAt(angle, exitHeight, Math.sin));
  const launch = fall && exit && { exit, speed: fall.exitVelocity, gravity: gravityBeyond(drop) };
  const arc = launch && attempt([], () => arcOf(launch));
  const drag = attempt(['linearDrag', 'quadraticDrag'], (terms) => ({
    linear: terms.linearDrag,
    quadratic: terms.quadraticDrag,
  }));
  const { angle } = values;
  const isComplete = arc !== null && angle !== undefined && (drag !== null || !form.hasDrag);
  return {
    problems,
    figures: fall && { ...fall, ...arc },
    heights: {
      exitSpeed: release && attempt(['exitSpeed'], (goal) => heightForExitSpeed(release, goal.exitSpeed), 'exitSpeed'),
      gap: release && exit && attempt(['gap'], (goal) => heightForGap(release, exit, goal.gap), 'gap'),
    },
    experiment:
      isComplete && drop && fall && launch
        ? { drop, angle, launch, drag: form.hasDrag && resists(drag) ? drag : null, expected: { ...fall, ...arc } }
        : null,
  };
}

const resists = (drag: Drag | null): boolean => drag !== null && drag.linear + drag.quadratic > 0;
const sentence = (field: Field, problem: string): string => `${CAPTIONS[field].label} ${problem}.`;

function readFields(form: Form): { values: Partial<Record<Field, number>>; problems: Partial<Record<Field, string>> } {
  const read: ReturnType<typeof readFields> = { values: {}, problems: {} };
  for (const field of FIELDS) {
    const reading = readNumber(form[field], CAPTIONS[field].unit);
    const problem = 'problem' in reading ? reading.problem : problemWith(field, reading.value);
    if (problem !== null) read.problems[field] = sentence(field, problem);
    else if ('value' in reading) read.values[field] = reading.value;
  }
  return read;
}
