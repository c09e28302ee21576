import { type OwnProfile, PROFILE_API } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { settings } from '../../engine/settings/settings.ts';
import { Alert } from '../../kit/alert.tsx';
import { classes } from '../../kit/classes.ts';
import { CopyButton } from '../../kit/copy-button.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import styles from './gate.module.css';

/** What someone who is not an admin sees: the command that makes them one. */
export function Gate({ profile, reload }: { profile: OwnProfile | null; reload(): void }): JSX.Element {
  const { run, error } = useAction();
  const command = `npx throughline admin grant ${profile?.id}`;
  return (
    <section class={classes(kit.card, styles.gate)} aria-label="Become an admin">
      <h2>This browser is not an admin</h2>
      {profile ? (
        <>
          <p>If this server is yours, run this on its machine, in the folder that you start it from:</p>
          <div class={styles.command}>
            <code>{command}</code>
            <CopyButton link={command} label="Copy" otherwise="Select it" isPrimary />
          </div>
          <p class={kit.footnote}>
            If you start the server with <code>--data-dir</code> or <code>--database</code>, add the same here. This
            page opens by itself once you have run it.
          </p>
        </>
      ) : (
        <>
          <p>Nobody is, until the host says so with one command on the server’s machine.</p>
          <button
            type="button"
            class={classes(kit.primary, kit.large)}
            onClick={() => run(() => callApi(PROFILE_API.rename, { name: settings.value.name }).then(reload))}
          >
            Show me the command
          </button>
          <Alert text={error} />
        </>
      )}
    </section>
  );
}
