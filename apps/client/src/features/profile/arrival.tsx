// A profile that has come by a link or an export. Nothing in this browser changes until the player has chosen.

import { TRANSFER_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Alert } from '../../kit/alert.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { profileSecret } from '../../session/community/secret.ts';
import { useAction } from '../../session/community/use-action.ts';
import { useApi } from '../../session/community/use-api.ts';
import { countSolvedIn, merge, readCarried } from '../../session/profile/carried.ts';
import type { Arrival } from '../../session/profile/export.ts';
import { switchProfile } from '../../session/profile/other-profiles.ts';
import { counted } from '../../widgets/workshop/words.ts';
import styles from './profile.module.css';

interface Props {
  /** Of the profile that this browser is now. */
  readonly ownName: string;
  /** `news` says what was done, and is empty if nothing was. */
  close(news: string): void;
}

export function LinkArrival({ token, ownName, close }: Props & { token: string }): JSX.Element {
  const { data, error } = useApi(TRANSFER_API.open, { token });
  const arrival = useMemo((): Arrival | Error | undefined => {
    try {
      return data && { carried: readCarried(data.contents)[0], secret: data.secret };
    } catch (failure) {
      return failure as Error;
    }
  }, [data]);
  if (arrival && !(arrival instanceof Error)) {
    // If this fails, the link still ends by itself.
    const end = (): Promise<unknown> => callApi(TRANSFER_API.end, { token }).catch(() => {});
    return <ArrivalDialog {...{ arrival, ownName, close }} onTaken={end} />;
  }
  const failure =
    error?.status === 400 ? 'This link is not whole; check that all of it was copied.' : (error ?? arrival)?.message;
  return (
    <Dialog
      class={styles.dialog}
      title={failure ? 'This link doesn’t work' : 'Opening the link…'}
      close={() => close('')}
    >
      <Alert text={failure} />
      <button type="button" onClick={() => close('')}>
        Close
      </button>
    </Dialog>
  );
}

export function ArrivalDialog({
  arrival: { carried, secret, otherServer },
  ownName,
  close,
  onTaken,
}: Props & { arrival: Arrival; onTaken?(): Promise<unknown> }): JSX.Element {
  const { run, error } = useAction();
  const [name, isOther] = [carried.name || 'No name', secret !== null && secret !== profileSecret()];
  const take = async (becomes: boolean): Promise<void> => {
    const added = merge(carried);
    if (becomes && secret !== null) switchProfile({ secret, name: carried.name }, ownName);
    await onTaken?.();
    const gains = `Added ${counted(added.levels, 'level')} and ${counted(added.bests, 'best result')}.`;
    close(`${becomes ? `This browser is now \u2068${name}\u2069. ` : ''}${gains}`);
  };
  return (
    <Dialog
      kind="arrival"
      class={styles.dialog}
      title={isOther ? 'Is this you?' : 'Add to this browser?'}
      close={() => close('')}
    >
      <header class={styles.who}>
        <i aria-hidden="true">{[...new Intl.Segmenter().segment(name)][0]?.segment}</i>
        <hgroup>
          <h3 dir="auto">{name}</h3>
          <p class={kit.footnote}>
            {countSolvedIn(carried)} solved · {counted(Object.keys(carried.levels).length, 'level')} from the editor
          </p>
        </hgroup>
      </header>
      <p>Its progress and levels are added to those here. Nothing is replaced.</p>
      {isOther && profileSecret() !== null && (
        <p>
          This browser has a profile already{ownName && ', '}
          <bdi>{ownName}</bdi>. It is kept with all that it published, and you can switch back on this page.
        </p>
      )}
      {isOther && (
        <p class={kit.warning}>
          {otherServer
            ? `This was exported from ${otherServer}. Use the profile only if this is the same server.`
            : 'Use the profile only if it is your own. Whoever else has it can change or delete what you publish.'}
        </p>
      )}
      <Alert text={error} />
      <div class={styles.actions}>
        {/* It comes first, and so has the focus: a stray Enter changes nothing. */}
        <button type="button" onClick={() => close('')}>
          Cancel
        </button>
        <button type="button" class={isOther ? undefined : kit.primary} onClick={() => run(() => take(false))}>
          {isOther ? 'Only progress and levels' : 'Add progress and levels'}
        </button>
        {isOther && (
          <button type="button" class={kit.primary} onClick={() => run(() => take(true))}>
            Use this profile
          </button>
        )}
      </div>
    </Dialog>
  );
}
