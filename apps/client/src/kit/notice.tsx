import type { ComponentChildren, JSX } from 'preact';
import { Logo } from './logo.tsx';

interface Props {
  readonly text: string;
  /** Whether the game is still on its way, as opposed to stopped. */
  readonly isWaiting?: boolean;
  readonly children?: ComponentChildren;
}

/** One sentence in place of the game. */
export function Notice({ text, isWaiting = false, children }: Props): JSX.Element {
  return (
    <main class="notice">
      <Logo />
      <p key={isWaiting} role={isWaiting ? 'status' : 'alert'}>
        {text}
      </p>
      <div class="row">{children}</div>
    </main>
  );
}
