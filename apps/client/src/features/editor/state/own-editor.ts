import { LevelStore } from '../../../session/levels/level-store.ts';
import { EditorState } from './editor-state.ts';

/** The page's editor for working alone. */
export const ownEditor = new EditorState(new LevelStore());

// Ask before leaving if anything is unsaved: a level that storage refused, or a field's rejected text.
addEventListener('beforeunload', (event) => {
  if (!ownEditor.levelStore.isAllKept || ownEditor.hasRefusedText.value) event.preventDefault();
});
