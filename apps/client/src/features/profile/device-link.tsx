import { useSignal } from '@preact/signals';
import { type Holdings, TRANSFER_API, TRANSFER_LIMITS } from '@throughline/netcode/community';
import { QrCode as QrIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Alert } from '../../kit/alert.tsx';
import { classes } from '../../kit/classes.ts';
import { CopyButton } from '../../kit/copy-button.tsx';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { QrCode } from '../../kit/qr-code.tsx';
import { baseUrl } from '../../lib/base-path.ts';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import { usePolling } from '../../session/community/use-polling.ts';
import { linkTo } from '../../session/online/invitation.ts';
import { useReach } from '../../session/online/use-reach.ts';
import { packForLink } from '../../session/profile/carried.ts';
import { counted } from '../../widgets/workshop/words.ts';
import styles from './profile.module.css';

/** Milliseconds between looks at whether the link has been used. */
const POLL_MS = 3000;

/** Makes the link that brings the profile to another device, and shows it for as long as it works. */
export function DeviceLink({ holdings, reload }: { holdings: Holdings | null; reload(): void }): JSX.Element {
  const made = useSignal<{ token: string; levelsLeft: number; isSeen: boolean } | null>(null);
  const [hasEnded, { run, error }, reach] = [useSignal(false), useAction(), useReach()];
  usePolling(reload, made.value && POLL_MS);
  useEffect(() => {
    // An answer from before the link was made doesn't have it either.
    if (made.value && holdings?.hasLink) made.value = { ...made.value, isSeen: true };
    else if (made.value?.isSeen) [made.value, hasEnded.value] = [null, true];
  }, [holdings]);
  const make = async (): Promise<void> => {
    const { contents, levelsLeft } = packForLink(holdings?.profile.name);
    made.value = { ...(await callApi(TRANSFER_API.create, { contents })), levelsLeft, isSeen: false };
    reload();
  };
  const cancel = async (token: string): Promise<void> => {
    await callApi(TRANSFER_API.end, { token });
    [made.value, hasEnded.value] = [null, true];
  };
  const shown = made.value;
  const { link, reachableFrom } = linkTo(`/profile#link=${shown?.token}`, baseUrl(), reach?.lanUrls ?? []);
  return (
    <section class={kit.card} aria-label="Another device">
      <h2>Play on another device</h2>
      {shown ? (
        <div class={styles.link}>
          <div class={styles.qr}>
            <QrCode text={link} label="QR code of the link to your profile" />
          </div>
          <div>
            <p>Scan it, or open the link there. It works once, within {TRANSFER_LIMITS.minutes} minutes.</p>
            <p class={kit.warning}>Whoever opens it becomes you, so show it to nobody.</p>
            {reachableFrom === 'this machine' && (
              <p class={kit.footnote}>
                Only this machine can reach this server, so only its other browsers can open it.
              </p>
            )}
            {shown.levelsLeft > 0 && (
              <p class={kit.warning}>
                A link holds {TRANSFER_LIMITS.bytes / 1e6} MB, so it leaves out {counted(shown.levelsLeft, 'level')}. An
                export has them all.
              </p>
            )}
            <input readOnly aria-label="Link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
            <div class={styles.actions}>
              <CopyButton link={link} label="Copy link" otherwise="Copy it above" isPrimary />
              <button type="button" onClick={({ detail }) => detail < 2 && run(() => cancel(shown.token))}>
                Cancel it
              </button>
            </div>
          </div>
        </div>
      ) : (
        <>
          <p>
            A link takes this profile there, with your progress and the levels in your editor. They are added to what
            that device has, and nothing is replaced.
          </p>
          {hasEnded.value && (
            <p class={styles.ended} role="status">
              That link has been used or has ended, and no longer works.
            </p>
          )}
          <button type="button" class={classes(kit.primary, kit.large, styles.iconButton)} onClick={() => run(make)}>
            <Icon icon={QrIcon} /> Make a link
          </button>
        </>
      )}
      <Alert text={error} />
    </section>
  );
}
