import { EXTENSION } from '../session/recording/paths.ts';

/** Opens a replay that is dropped anywhere on the page. `go` moves to an address. */
export function listenForReplays(go: (path: string) => void): void {
  const take = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    // A screen that takes files of its own gets the first look at any but a replay.
    const isOurs =
      event.eventPhase === Event.CAPTURING_PHASE ? file?.name.endsWith(EXTENSION) : !event.defaultPrevented;
    if (!file || !isOurs) return;
    event.preventDefault();
    event.stopPropagation();
    void import('../features/replays/open-file.tsx').then(({ openFile }) => openFile(file, go));
  };
  addEventListener('dragover', (event) => void (event.dataTransfer?.types.includes('Files') && event.preventDefault()));
  document.addEventListener('drop', take, true);
  addEventListener('drop', take);
}
