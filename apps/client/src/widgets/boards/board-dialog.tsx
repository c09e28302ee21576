import { CHAMBERS, type Chamber, labelOf } from '@throughline/campaign';
import { ChevronLeft, ChevronRight, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../kit/dialog.tsx';
import { IconButton } from '../../kit/icon.tsx';
import type { Router } from '../../session/router.ts';
import { Thumbnail } from '../chambers/thumbnail.tsx';
import { Board, type BoardProps } from './board.tsx';
import styles from './board-dialog.module.css';

interface Props extends BoardProps {
  /** What says which level it is. */
  readonly children: ComponentChildren;
  close(): void;
}

export function BoardDialog({ children, close, ...board }: Props): JSX.Element {
  return (
    <Dialog class={styles.boardDialog} title="Leaderboard" close={close}>
      <div class={styles.level}>{children}</div>
      <IconButton class={styles.close} icon={X} label="Back" act={close} />
      <Board {...board} />
    </Dialog>
  );
}

/** Every chamber's boards, beginning with one. */
export function ChamberBoards({
  first,
  router,
  close,
}: {
  first: Chamber;
  router: Router;
  close(): void;
}): JSX.Element {
  const [chamber, setChamber] = useState(first);
  const move = (by: number): void =>
    setChamber(CHAMBERS.at((CHAMBERS.indexOf(chamber) + by) % CHAMBERS.length) ?? chamber);
  return (
    <BoardDialog id={chamber.id} router={router} close={close}>
      <IconButton icon={ChevronLeft} label="Previous chamber" act={() => move(-1)} />
      <Thumbnail key={chamber.id} chamber={chamber} />
      <h3 aria-live="polite">
        <b>{labelOf(chamber)}</b> {chamber.level.file.name}
      </h3>
      <IconButton icon={ChevronRight} label="Following chamber" act={() => move(1)} />
    </BoardDialog>
  );
}
