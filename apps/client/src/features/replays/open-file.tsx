import { render } from 'preact';
import { readReplay, sentenceFor } from '../../session/recording/load.ts';
import { replayPath } from '../../session/recording/paths.ts';
import { keepOpened } from '../../session/recording/store.ts';
import { ErrorDialog } from './error-dialog.tsx';

/** A file that won't play is refused over whatever is on the screen, so that a slip of the hand costs nobody a game. */
export async function openFile(file: File, go: (path: string) => void): Promise<void> {
  try {
    go(replayPath(await keepOpened((await readReplay(file)).bytes)));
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
