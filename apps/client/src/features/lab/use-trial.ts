import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Experiment } from './model/prediction.ts';
import { buildTestLevel } from './model/test-level.ts';
import { runTrial, type Trial } from './model/trial.ts';

/** Milliseconds of quiet before a run starts, so that a room is not built and painted for every digit typed. */
const PAUSE_MS = 150;

/** Milliseconds of stepping between chances for the page to answer keys. */
const SLICE_MS = 10;

interface Outcome {
  /** This experiment's trial, once it has run. */
  readonly trial: Trial | null;
  /** The last trial to finish, which stays on screen until there is a newer one. */
  readonly latest: Trial | null;
  /** Why this experiment cannot be run. */
  readonly refusal: string | null;
}

/** Runs an experiment to its end in the background, and again whenever it changes. */
export function useTrial(experiment: Experiment | null): Outcome {
  const key = JSON.stringify(experiment);
  const done = useSignal<Outcome & { readonly key: string }>({ key: '', trial: null, latest: null, refusal: null });
  useEffect(() => {
    if (experiment === null || done.value.key === key) return undefined;
    const work = (ticks: Generator<void, Trial>): void => {
      const deadline = performance.now() + SLICE_MS;
      let next = ticks.next();
      while (!next.done && performance.now() < deadline) next = ticks.next();
      if (next.done) done.value = { key, trial: next.value, latest: next.value, refusal: null };
      else timer = setTimeout(() => work(ticks));
    };
    let timer = setTimeout(() => {
      const testLevel = buildTestLevel(experiment);
      if (typeof testLevel === 'string') done.value = { ...done.value, key, trial: null, refusal: testLevel };
      else work(runTrial(experiment, testLevel));
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [key]);
  return done.value.key === key ? done.value : { trial: null, latest: done.value.latest, refusal: null };
}
