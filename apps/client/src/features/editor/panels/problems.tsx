import { describeFailure, describeProblem } from '@throughline/sim';
import type { JSX } from 'preact';
import { titleOf } from '../model/fields.ts';
import { goTo } from '../state/commands.ts';
import type { EditorState } from '../state/editor-state.ts';
import styles from './problems.module.css';

export function Problems({ editor }: { editor: EditorState }): JSX.Element {
  const [problems, doc] = [editor.problems.value, editor.doc.value];
  return (
    <section class={styles.problems} aria-label="Problems" data-is-clear={problems.length === 0}>
      <h3>{problems.length === 0 ? 'Ready to play' : `${problems.length} problem${problems.length > 1 ? 's' : ''}`}</h3>
      {problems.map((problem) => (
        <button key={describeProblem(problem)} type="button" onClick={() => goTo(editor, problem.path[1])}>
          <b>{titleOf(doc.elements[problem.path[1] as number]?.type ?? 'level')}</b>{' '}
          <span>{describeProblem(problem)}</span>
        </button>
      ))}
      {editor.refusals.value.map(({ path, draft }) => (
        <button key={path.join()} type="button" onClick={() => goTo(editor, path[0] === 'elements' && path[1])}>
          <b>Not saved</b> <span>{draft.refusal} Mend it, or press Esc in its field.</span>
        </button>
      ))}
      {editor.verdict.value === 'broken' && doc.solution && (
        <button type="button" class={styles.advice} onClick={() => goTo(editor, undefined)}>
          <span>{describeFailure(doc.solution)} Undo, or solve it again in a play-test.</span>
        </button>
      )}
      {editor.advice.value.map(({ text, index }) => (
        <button key={`${index} ${text}`} type="button" class={styles.advice} onClick={() => goTo(editor, index)}>
          <span>{text}</span>
        </button>
      ))}
    </section>
  );
}
