import { useSignal } from '@preact/signals';
import { CONTENTS } from '@throughline/campaign';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { Logo } from '../../kit/logo.tsx';
import { OnDemand } from '../../kit/on-demand.tsx';
import { hrefOf } from '../../lib/base-path.ts';
import { hasCommunity } from '../../session/community/is-on.ts';
import { QUICK_MATCH } from '../../session/online/credentials.ts';
import { countSolved, firstUnsolved } from '../../session/progress/progress.ts';
import type { Router } from '../../session/router.ts';
import { isServerAway } from '../../session/server-api.ts';
import { JoinForm } from '../../widgets/join/join-form.tsx';
import { NameField } from '../../widgets/join/name-field.tsx';
import { SettingsDialog } from '../../widgets/settings/settings-dialog.tsx';
import styles from './home.module.css';

const chambers = new OnDemand(() => import('./chambers.tsx'));

export function Home({ router, controls }: { router: Router; controls: Controls }): JSX.Element {
  const dialog = useSignal<'chambers' | 'settings' | null>(null);
  const show = (next: typeof dialog.value): void => {
    dialog.value = next;
  };
  const close = (): void => show(null);
  useEffect(() => void chambers.load(), []);
  const [next, solved] = [firstUnsolved(CONTENTS), countSolved(CONTENTS)];
  return (
    <main class={styles.home}>
      <Logo />
      <p class={styles.tagline}>Two robots, four portals, one way out.</p>
      <section aria-labelledby="online">
        <h2 id="online">Online</h2>
        {isServerAway.value && (
          <p class={kit.warning} role="status">
            No connection to the server. You can still play on this machine.
          </p>
        )}
        <button
          type="button"
          class={classes(kit.primary, kit.large, styles.large)}
          title="You get a link. Whoever opens it plays with you"
          onClick={() => router.enterRoom(null)}
        >
          Create room
        </button>
        <div class={classes(kit.row, styles.choices)}>
          <button type="button" title="Play with whoever is waiting" onClick={() => router.enterRoom(QUICK_MATCH)}>
            Quick match
          </button>
          <button type="button" title="Public rooms, to join or watch" onClick={() => router.go('/rooms')}>
            Rooms
          </button>
          {hasCommunity() && (
            <button
              type="button"
              title="Levels and packs that players have made"
              onClick={() => router.go('/workshop')}
            >
              Workshop
            </button>
          )}
        </div>
        <JoinForm router={router} isCompact />
      </section>
      <section aria-labelledby="here">
        <h2 id="here">On this machine</h2>
        <div class={classes(kit.row, styles.choices)}>
          <button type="button" class={classes(kit.large, styles.large)} onClick={() => router.go('/solo')}>
            Play solo
          </button>
          <button type="button" class={classes(kit.large, styles.large)} onClick={() => router.go('/duo')}>
            Two players
          </button>
        </div>
        <div class={classes(kit.row, styles.choices)}>
          <button type="button" class={styles.tally} aria-label="Chambers" onClick={() => show('chambers')}>
            Chambers
            <progress value={solved} max={CONTENTS.length} />
            <small>
              {solved} of {CONTENTS.length}
            </small>
          </button>
          <button type="button" class={styles.sandbox} onClick={() => router.go('/sandbox')}>
            Sandbox
          </button>
        </div>
        <p class={styles.hint}>
          {solved === 0 || solved === CONTENTS.length
            ? 'Steer both robots, or hand a friend a gamepad.'
            : `Solo carries on at ${next.label}, ${next.name}.`}
        </p>
      </section>
      <footer>
        <NameField placeholder="Optional" />
        <nav aria-label="More">
          <button type="button" title="Build a chamber, and play it with a friend" onClick={() => router.go('/editor')}>
            Editor
          </button>
          <button type="button" onClick={() => router.go('/replays')}>
            Replays
          </button>
          <a href={hrefOf('/lab')} title="Work out a fling, then watch it">
            Fling lab
          </a>
          <button type="button" onClick={() => show('settings')}>
            Settings
          </button>
        </nav>
      </footer>
      {dialog.value === 'settings' && <SettingsDialog controls={controls} close={close} />}
      {dialog.value === 'chambers' && chambers.show(close, ({ Chambers }) => <Chambers {...{ router, close }} />)}
    </main>
  );
}
