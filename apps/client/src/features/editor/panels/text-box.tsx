import type { Path } from '@throughline/sim';
import type { JSX, TargetedEvent, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type LevelDoc, valueAt } from '../../../session/levels/level-doc.ts';
import type { EditorState } from '../state/editor-state.ts';

interface Props {
  readonly editor: EditorState;
  /** The path of its value, from the top of the level. */
  readonly path: Path;
  readonly label: string;
  /** Whether the text wraps. The value is still a single line. */
  readonly isLong: boolean;
  /** `typed` is undefined if it was emptied. */
  change(doc: LevelDoc, typed: string | undefined): LevelDoc;
}

type Box = HTMLInputElement | HTMLTextAreaElement;

/**
 * What is typed is saved at once, and becomes an edit on Enter or on leaving. If it is refused, it stays to be mended.
 * Escape drops it. Both keys give the keyboard back to the editor.
 */
export function TextBox({ editor, path, label, isLong, change }: Props): JSX.Element {
  // A field can unmount without a blur event, as it does on Back.
  useLayoutEffect(() => () => void editor.commit(), []);
  const draft = editor.draftAt(path);
  const type = (text: string): void =>
    editor.write(path, text, (doc) => change(doc, text.replaceAll('\n', ' ').trim() || undefined));
  const props = {
    'aria-label': label,
    'aria-invalid': draft !== undefined && draft !== editor.typing.value,
    placeholder: 'not set',
    value: draft?.text ?? String(valueAt(editor.doc.value, path) ?? ''),
    // A short value is mostly replaced whole.
    onFocus: ({ currentTarget }: TargetedEvent<Box>) => isLong || draft || currentTarget.select(),
    onInput: ({ currentTarget }: TargetedEvent<Box>) => type(currentTarget.value),
    onBlur: () => editor.commit(),
    onKeyDown(event: TargetedKeyboardEvent<Box>) {
      const { key, isComposing, currentTarget } = event;
      if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
      event.preventDefault();
      if (key === 'Escape') editor.discard(path);
      // What was refused before may be taken now, such as an id that has come free.
      else if (editor.draftAt(path)) type(currentTarget.value);
      if (editor.commit()) currentTarget.blur();
    },
  };
  return isLong ? <textarea rows={2} {...props} /> : <input type="text" {...props} />;
}
