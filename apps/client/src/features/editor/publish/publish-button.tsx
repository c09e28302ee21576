import type { JSX } from 'preact';
import { hasCommunity } from '../../../session/community/is-on.ts';
import type { EditorState } from '../state/editor-state.ts';

/** Opens the Publish dialog, unless `open`, which leads to where it is shown, returns false. */
export function PublishButton({ editor, open }: { editor: EditorState; open(): unknown }): JSX.Element | null {
  if (!hasCommunity()) return null;
  const press = (): void => {
    editor.commit();
    editor.isPublishing.value = open() !== false;
  };
  return (
    <button type="button" title="Put this level in the server’s workshop" onClick={press}>
      Publish
    </button>
  );
}
