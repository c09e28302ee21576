import { describeProblem } from '@throughline/sim';
import type { JSX } from 'preact';
import { goToProblem } from '../commands.ts';
import { titleOf } from '../model/fields.ts';
import type { Workbench } from '../workbench.ts';

export function Problems({ bench }: { bench: Workbench }): JSX.Element {
  const [problems, { elements }] = [bench.problems.value, bench.plan.value];
  const hasExit = elements.some(({ type }) => type === 'exit');
  return (
    <section class="problems" aria-label="Problems" data-is-clear={problems.length === 0}>
      <h3>{problems.length === 0 ? 'Ready to play' : `${problems.length} problem${problems.length > 1 ? 's' : ''}`}</h3>
      {problems.length === 0 && !hasExit && <p>With no exit, it is a sandbox.</p>}
      {problems.map((problem) => (
        <button key={describeProblem(problem)} type="button" onClick={() => goToProblem(bench, problem)}>
          <b>{titleOf(elements[problem.path[1] as number]?.type ?? 'level')}</b> <span>{describeProblem(problem)}</span>
        </button>
      ))}
    </section>
  );
}
