import './home.css';
import { useSignal } from '@preact/signals';
import { CODE_LENGTH, readRoomCode } from '@throughline/netcode';
import type { JSX } from 'preact';
import type { Navigator } from '../navigator.ts';
import { Logo } from './logo.tsx';

export function Home({ navigator }: { navigator: Navigator }): JSX.Element {
  const typed = useSignal('');
  const code = readRoomCode(typed.value);
  const join = (event: Event): void => {
    event.preventDefault();
    navigator.go(`/r/${encodeURIComponent(code)}`);
  };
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
      <form onSubmit={join}>
        <label for="code">Have a room code?</label>
        <div class="row">
          <input
            id="code"
            value={typed}
            placeholder={`${CODE_LENGTH} characters`}
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
            }}
          />
          <button type="submit" disabled={code === ''}>
            Join
          </button>
        </div>
      </form>
    </main>
  );
}
