import './home.css';
import { useSignal } from '@preact/signals';
import { CHAMBERS, labelOf, SANDBOXES } from '@throughline/campaign';
import type { JSX } from 'preact';
import { hrefOf } from '../base.ts';
import type { Controls } from '../controls/controls.ts';
import { type Navigator, pathTo } from '../navigator.ts';
import { countSolved, firstUnsolved } from '../progress/progress.ts';
import { Picker } from './campaign/picker.tsx';
import { JoinForm } from './join-form.tsx';
import { Logo } from './logo.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';

export function Home({ navigator, controls }: { navigator: Navigator; controls: Controls }): JSX.Element {
  const dialog = useSignal<'chambers' | 'settings' | null>(null);
  const show = (next: typeof dialog.value): void => {
    dialog.value = next;
  };
  const [next, solved] = [firstUnsolved(CHAMBERS), countSolved(CHAMBERS)];
  return (
    <main class="home">
      <Logo />
      <p class="tagline">Two robots, four portals, one way out.</p>
      <button type="button" class="primary large" onClick={() => navigator.enterRoom(null)}>
        Create room
      </button>
      <p class="hint">You get a link. Whoever opens it plays with you.</p>
      <div class="row">
        <button type="button" class="large" onClick={() => navigator.go('/solo')}>
          Play solo
        </button>
        <button type="button" class="large" onClick={() => navigator.go('/duo')}>
          Two players
        </button>
      </div>
      <p class="hint">
        {solved === 0 || solved === CHAMBERS.length
          ? 'Steer both robots, or hand a friend a gamepad.'
          : `Solo carries on at ${labelOf(next)}, ${next.level.file.name}.`}
      </p>
      <div class="row">
        <button type="button" class="tally" aria-label="Chambers" onClick={() => show('chambers')}>
          Chambers
          <progress value={solved} max={CHAMBERS.length} />
          <small>
            {solved} of {CHAMBERS.length}
          </small>
        </button>
        <button type="button" class="sandbox" onClick={() => navigator.go('/sandbox')}>
          Sandbox
        </button>
      </div>
      <JoinForm navigator={navigator} label="Have a room code?" />
      <div class="row elsewhere">
        <button type="button" onClick={() => show('settings')}>
          Settings
        </button>
        <button
          type="button"
          title="Build a chamber, and play it with a friend"
          onClick={() => navigator.go('/editor')}
        >
          Editor
        </button>
        <button type="button" onClick={() => navigator.go('/rooms')}>
          Rooms
        </button>
        <button type="button" onClick={() => navigator.go('/replays')}>
          Replays
        </button>
        <a href={hrefOf('/lab')} title="Work out a fling, then watch it">
          Fling lab
        </a>
      </div>
      {dialog.value === 'settings' && <SettingsDialog controls={controls} close={() => show(null)} />}
      {dialog.value === 'chambers' && (
        <Picker
          playable={[...CHAMBERS, ...SANDBOXES]}
          current={next}
          mark="Next"
          pick={(picked) => navigator.go(pathTo(picked, 'solo'))}
          close={() => show(null)}
        />
      )}
    </main>
  );
}
