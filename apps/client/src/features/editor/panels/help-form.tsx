// The parts of a level that help its players: hints, par and the recorded solution.

import { parFrom, type Score } from '@throughline/campaign';
import { LIMITS } from '@throughline/sim';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { type LevelDoc, withValue } from '../../../session/levels/level-doc.ts';
import { writeTime } from '../../../widgets/chambers/measures.ts';
import { titleOf } from '../model/fields.ts';
import { setField } from '../model/setting.ts';
import type { EditorState } from '../state/editor-state.ts';
import { BareIconButton } from './bare-button.tsx';
import styles from './field.module.css';
import { numberIn } from './field.tsx';
import { TextBox } from './text-box.tsx';

type Props = { readonly editor: EditorState };

/** What the other half of par starts as, when one half is typed. */
const FIRST_PAR = { seconds: 60, portals: 4 };

const VERDICTS = {
  none: 'It is checked once the level has no problems.',
  checking: 'Checking…',
  broken: 'It no longer solves the level.',
};

/** An emptied hint is taken out, and the later ones move up. */
function withHint(doc: LevelDoc, index: number, text: string | undefined): LevelDoc {
  const hints = (doc.hints ?? []).toSpliced(index, 1, ...(text === undefined ? [] : [text]));
  return setField(doc, ['hints'], hints.length > 0 ? hints : undefined);
}

const withPar = (doc: LevelDoc, key: string, typed: string | undefined): LevelDoc =>
  typed === undefined
    ? withValue(doc, ['par'], undefined)
    : setField({ ...doc, par: doc.par ?? FIRST_PAR }, ['par', key], numberIn(typed));

export function HelpForm({ editor }: Props): JSX.Element {
  const [{ solution }, verdict] = [editor.doc.value, editor.verdict.value];
  const remove = (): boolean => editor.edit((doc) => withValue(doc, ['solution'], undefined));
  return (
    <>
      <fieldset>
        <legend>Hints</legend>
        {Array.from({ length: LIMITS.hints }, (_, index) => (
          <TextBox
            key={index}
            editor={editor}
            path={['hints', index]}
            label={`Hint ${index + 1}`}
            isLong
            change={(doc, typed) => withHint(doc, index, typed)}
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>Par</legend>
        {Object.keys(FIRST_PAR).map((key) => (
          <div key={key} class={styles.property}>
            <span>{titleOf(key)}</span>
            <div>
              <TextBox
                editor={editor}
                path={['par', key]}
                label={`Par ${key}`}
                isLong={false}
                change={(doc, typed) => withPar(doc, key, typed)}
              />
            </div>
          </div>
        ))}
      </fieldset>
      <fieldset>
        <legend>Solution {solution && <BareIconButton icon={X} label="Remove the solution" onClick={remove} />}</legend>
        <p>
          {!solution
            ? 'Solve the level in a play-test to record one.'
            : typeof verdict === 'string'
              ? VERDICTS[verdict]
              : `It solves the level in ${writeTime(verdict.ticks)}.`}
        </p>
        {typeof verdict === 'object' && <ParOffer editor={editor} score={verdict} />}
      </fieldset>
    </>
  );
}

/** Offers the par that goes with a solution's score, unless the level has it. */
export function ParOffer({ editor, score }: Props & { score: Score }): JSX.Element | null {
  const [par, present] = [parFrom(score), editor.doc.value.par];
  if (par.seconds === present?.seconds && par.portals === present.portals) return null;
  return (
    <button type="button" onClick={() => editor.edit((doc) => ({ ...doc, par }))}>
      Set par: {par.seconds} s, {par.portals} {par.portals === 1 ? 'portal' : 'portals'}
    </button>
  );
}
