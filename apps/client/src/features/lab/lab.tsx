import { useComputed, useSignal, useSignalEffect } from '@preact/signals';
import copy from 'copy-to-clipboard';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { hrefOf } from '../../lib/base-path.ts';
import { Bars } from './bars.tsx';
import type { FormBinding } from './field.tsx';
import { Inputs } from './inputs.tsx';
import { Inverse } from './inverse.tsx';
import styles from './lab.module.css';
import { reportOf, rowsOf, verdictOn } from './model/comparison.ts';
import { type Form, START } from './model/form.ts';
import { queryOf, readQuery } from './model/link.ts';
import { predict } from './model/prediction.ts';
import { Headline, Results } from './results.tsx';
import { Simulation } from './simulation.tsx';
import { SpeedChart } from './speed-chart.tsx';
import { useTrial } from './use-trial.ts';

/** Milliseconds of quiet before the address bar follows the form. Safari refuses more than about three changes a second. */
const ADDRESS_MS = 350;

export function Lab({ setAddress }: { setAddress(path: string): void }): JSX.Element {
  const opened = useMemo(() => readQuery(location.search), []);
  const [form, warning, message] = [useSignal(opened.form), useSignal(opened.warning), useSignal('')];
  const prediction = useComputed(() => predict(form.value)).value;
  const { trial, latest, refusal } = useTrial(prediction.experiment);
  const link = (): string => new URL(queryOf(form.value), location.href).href;

  useSignalEffect(() => {
    if (form.value === opened.form) return undefined;
    const timer = setTimeout(() => setAddress(`/lab${new URL(link()).search}`), ADDRESS_MS);
    return () => clearTimeout(timer);
  });

  const change = (changes: Partial<Form>): void => {
    form.value = { ...form.value, ...changes };
    message.value = '';
  };
  const reset = (): void => {
    change(START);
    warning.value = null;
  };
  const copyText = async (what: string, text: string): Promise<void> => {
    message.value = (await copy(text)) ? `${what} copied.` : 'This browser would not copy; select the text instead.';
  };

  const binding: FormBinding = { form: form.value, problems: prediction.problems, change };
  const notice = prediction.experiment ? refusal : 'Correct the marked input to run the simulation.';
  return (
    <main class={styles.lab}>
      <header>
        <a class={classes(kit.logo, styles.logo)} href={hrefOf('/')}>
          Throughline
        </a>
        <h1>Fling lab</h1>
        <p role="status">{message}</p>
        <div class={classes(kit.row, styles.actions)}>
          <button type="button" onClick={reset}>
            Reset
          </button>
          <button type="button" onClick={() => copyText('Link', link())}>
            Copy link
          </button>
          <button
            type="button"
            class={kit.primary}
            disabled={prediction.figures === null}
            onClick={() => copyText('Results', reportOf(form.value, prediction, trial, link()))}
          >
            Copy results
          </button>
        </div>
        {warning.value && (
          <p class={classes(kit.card, styles.warning)} role="alert">
            {warning}
          </p>
        )}
      </header>
      <div>
        <Headline
          speed={prediction.figures?.exitVelocity}
          withDrag={trial?.experiment.drag ? trial.measured.exitVelocity : undefined}
        />
        <Inputs binding={binding} />
      </div>
      <div>
        <Simulation trial={latest} notice={notice} />
        <Results
          rows={rowsOf(prediction, trial)}
          verdict={trial ? verdictOn(trial) : (notice ?? 'Simulating…')}
          isBusy={trial === null && notice === null}
        />
      </div>
      <div class={styles.charts}>
        <Bars figures={prediction.figures} measured={trial?.measured} />
        <SpeedChart trial={notice === null ? latest : null} />
        <Inverse binding={binding} heights={prediction.heights} />
        <p class={classes(kit.card, styles.smallPrint)}>
          The model is a point mass under even gravity, with no air, so lengths are to the cube's centre and the apex is
          above the exit. The measured figures come from the game's own physics, run as a scale model when the motion
          would not fit a room. The cube is not drawn to scale.
        </p>
      </div>
    </main>
  );
}
