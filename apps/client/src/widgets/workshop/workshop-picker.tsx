import type { Playable } from '@throughline/campaign';
import { workshopLevelId } from '@throughline/netcode';
import type { ComponentChildren, JSX } from 'preact';
import kit from '../../kit/kit.module.css';
import { useAction } from '../../session/community/use-action.ts';
import { activePack } from '../../session/workshop/active-pack.ts';
import { fetchPlayable } from '../../session/workshop/playables.ts';
import { WorkshopDialog } from './workshop-dialog.tsx';

interface Props {
  readonly current: Playable;
  readonly children?: ComponentChildren;
  pick(picked: Playable): void;
  /** To the game's own chambers. */
  back(): void;
  close(): void;
}

/** The level picker's way into the workshop. */
export function WorkshopPicker({ current, children, pick, back, close }: Props): JSX.Element {
  const { run, error } = useAction();
  return (
    <WorkshopDialog
      title="Workshop"
      exit={{ label: 'Chambers', act: back }}
      tagOf={({ id, version }) => (workshopLevelId(id, version) === current.id ? 'Here' : undefined)}
      choose={({ id, version }, pack) =>
        run(async () => {
          // Asked for afresh, because a room says nothing of a level that has been taken down since it was listed.
          const playable = await fetchPlayable(id, version);
          activePack.value = pack?.id ?? null;
          pick(playable);
        })
      }
      close={close}
    >
      {error ? (
        <p class={kit.warning} role="alert">
          {error}
        </p>
      ) : (
        children
      )}
    </WorkshopDialog>
  );
}
