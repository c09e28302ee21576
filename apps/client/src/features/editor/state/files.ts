// Imports and exports level files.

import { FileError, LIMITS, tooLarge, writeLevel } from '@throughline/sim';
import { saveFile } from '../../../lib/save-file.ts';
import { EditError, type LevelDoc, readDoc } from '../../../session/levels/level-doc.ts';
import { type EditorState, isUserError } from './editor-state.ts';

/** Stores each file as a level, and leaves the last one open. The message lists the files that failed, and why. */
export async function openFiles(editor: EditorState, files: readonly File[]): Promise<void> {
  const messages: string[] = [];
  for (const file of files) {
    try {
      editor.adopt(readDoc(await textOf(file)));
    } catch (error) {
      if (!isUserError(error)) throw error;
      messages.push(`${file.name} was not opened:\n${error.message}`);
    }
  }
  const opened = files.length - messages.length;
  if (opened > 1) messages.unshift(`${opened} levels were added to My levels.`);
  editor.message.value = messages.join('\n') || null;
}

async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw tooLarge();
  const bytes = await file.arrayBuffer().catch(() => {
    throw new EditError('it could not be read; it may be a folder.');
  });
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new FileError([{ path: [], cause: 'must be saved as UTF-8' }]);
  }
}

export function saveText(name: string, text: string): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['level'];
  saveFile(`${words.join('-')}.json`, [new TextEncoder().encode(text)]);
}

export const download = (doc: LevelDoc): void => saveText(doc.name, writeLevel(doc));
