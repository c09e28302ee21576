import { describeProblem } from '@throughline/sim';
import type { JSX } from 'preact';
import { goTo } from './commands.ts';
import { titleOf } from './model/fields.ts';
import type { Workbench } from './workbench.ts';

export function Problems({ bench }: { bench: Workbench }): JSX.Element {
  const [problems, plan] = [bench.problems.value, bench.plan.value];
  return (
    <section class="problems" aria-label="Problems" data-is-clear={problems.length === 0}>
      <h3>{problems.length === 0 ? 'Ready to play' : `${problems.length} problem${problems.length > 1 ? 's' : ''}`}</h3>
      {problems.map((problem) => (
        <button key={describeProblem(problem)} type="button" onClick={() => goTo(bench, problem.path[1])}>
          <b>{titleOf(plan.elements[problem.path[1] as number]?.type ?? 'level')}</b>{' '}
          <span>{describeProblem(problem)}</span>
        </button>
      ))}
      {bench.refusals.value.map(({ path, draft }) => (
        <button key={path.join()} type="button" onClick={() => goTo(bench, path[0] === 'elements' && path[1])}>
          <b>Not saved</b> <span>{draft.refusal} Mend it, or press Esc in its field.</span>
        </button>
      ))}
      {bench.advice.value.map(({ text, index }) => (
        <button key={`${index} ${text}`} type="button" class="advice" onClick={() => goTo(bench, index)}>
          <span>{text}</span>
        </button>
      ))}
    </section>
  );
}
