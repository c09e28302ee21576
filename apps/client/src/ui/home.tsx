import './home.css';
import type { JSX } from 'preact';
import type { Navigator } from '../navigator.ts';
import { JoinForm } from './join-form.tsx';
import { Logo } from './logo.tsx';

export function Home({ navigator }: { navigator: Navigator }): JSX.Element {
  return (
    <main class="home">
      <Logo />
      <p class="tagline">Two robots, four portals, one way out.</p>
      <button type="button" class="primary large" onClick={() => navigator.enterRoom(null)}>
        Create room
      </button>
      <p class="hint">You get a link. Whoever opens it plays with you.</p>
      <button type="button" class="large" onClick={() => navigator.go('/solo')}>
        Play solo
      </button>
      <p class="hint">Steer both robots, and swap with a key.</p>
      <JoinForm navigator={navigator} label="Have a room code?" />
      <p class="elsewhere">
        <a href="/lab">Fling lab</a>: work out a fling, then watch it.
      </p>
    </main>
  );
}
