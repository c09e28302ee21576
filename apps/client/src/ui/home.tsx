import './home.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Controls } from '../controls/controls.ts';
import type { Navigator } from '../navigator.ts';
import { JoinForm } from './join-form.tsx';
import { Logo } from './logo.tsx';
import { SettingsDialog } from './settings/settings-dialog.tsx';

export function Home({ navigator, controls }: { navigator: Navigator; controls: Controls }): JSX.Element {
  const showsSettings = useSignal(false);
  const showSettings = (isOpen: boolean): void => {
    showsSettings.value = isOpen;
  };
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
      <p class="hint">Steer both robots, or hand a friend a gamepad.</p>
      <JoinForm navigator={navigator} label="Have a room code?" />
      <div class="row elsewhere">
        <button type="button" onClick={() => showSettings(true)}>
          Settings
        </button>
        <a href="/lab" title="Work out a fling, then watch it">
          Fling lab
        </a>
      </div>
      {showsSettings.value && <SettingsDialog controls={controls} close={() => showSettings(false)} />}
    </main>
  );
}
