import { useSignal } from '@preact/signals';
import { CONTEST_API, type ContestDetails, WORKSHOP_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { Alert } from '../../../kit/alert.tsx';
import { classes } from '../../../kit/classes.ts';
import { ConfirmButton } from '../../../kit/confirm-button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import kit from '../../../kit/kit.module.css';
import { callApi } from '../../../session/community/api.ts';
import { useAction } from '../../../session/community/use-action.ts';
import { useApi } from '../../../session/community/use-api.ts';
import type { Router } from '../../../session/router.ts';
import { Absence } from '../../../widgets/workshop/absence.tsx';
import { Cards, LevelCard } from '../../../widgets/workshop/cards.tsx';
import styles from './contest.module.css';

interface Props {
  readonly router: Router;
  readonly contest: ContestDetails;
  reload(): void;
}

/** Enters one of the visitor's published levels in an open contest, or withdraws it. */
export function OwnEntry({ router, contest: { id, entries }, reload }: Props): JSX.Element {
  const [isChoosing, { run, error }] = [useSignal(false), useAction()];
  const own = entries.find(({ isOwn }) => isOwn)?.level;
  const { data, error: failure } = useApi(WORKSHOP_API.own, isChoosing.value ? {} : null);
  const levels = data?.levels.filter(({ status }) => status === 'public') ?? [];
  const choose = (isOn: boolean) => (): void => {
    isChoosing.value = isOn;
  };
  const set = (level: string, isEntered: boolean): Promise<void> =>
    run(() => callApi(CONTEST_API.enter, { id, level, isEntered }).then(choose(false)).finally(reload));
  return (
    <>
      {own ? (
        <div class={styles.entered}>
          <p role="status">
            You have entered <bdi>{own.name}</bdi>. New versions of it count until the close.
          </p>
          <ConfirmButton label="Withdraw" confirmLabel="Lose its votes?" onConfirm={() => set(own.id, false)} />
        </div>
      ) : (
        <button type="button" class={classes(kit.primary, kit.large)} onClick={choose(true)}>
          Enter a level
        </button>
      )}
      {!isChoosing.value && <Alert text={error} />}
      {isChoosing.value && (
        <Dialog kind="entry" class={styles.choosing} title="Enter a level" close={choose(false)}>
          <Cards label="Your levels">
            {levels.map((level) => (
              <LevelCard key={level.id} level={level} target={() => set(level.id, true)} />
            ))}
          </Cards>
          <Absence error={failure} isLoading={!data} isEmpty={levels.length === 0}>
            Build a level, solve it and publish it. Then enter it here, or on its own page.
          </Absence>
          <Alert text={error} />
          <footer class={kit.row}>
            <button type="button" onClick={() => router.go('/editor')}>
              Build a level
            </button>
            <button type="button" onClick={choose(false)}>
              Cancel
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
