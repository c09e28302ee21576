import { render } from 'preact';
import { readReplay, sentenceFor } from '../../session/recording/load.ts';
import { replayPath } from '../../session/recording/paths.ts';
import { saveOpenedFile } from '../../session/recording/store.ts';
import { ErrorDialog } from './error-dialog.tsx';

/** Opens a replay file. An error appears in a dialog over the current screen, so a wrong file never ends a game. */
export async function openFile(file: File, go: (path: string) => void): Promise<void> {
  try {
    go(replayPath(await saveOpenedFile((await readReplay(file)).bytes)));
  } catch (error) {
    const text = sentenceFor(`“${file.name}” can’t be played`, error);
    const holder = document.body.appendChild(document.createElement('div'));
    const close = (): void => {
      render(null, holder);
      holder.remove();
    };
    render(<ErrorDialog title="Not opened" text={text} close={close} />, holder);
  }
}
