import { CHAMBERS, chamberAt } from '@throughline/campaign';
import type { JSX } from 'preact';
import { KeyHint } from './key-hint.tsx';

interface Props {
  readonly chamber: number;
  readonly seconds: number;
  again(): void;
}

export function Solved({ chamber, seconds, again }: Props): JSX.Element {
  const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  return (
    <section class="card solved" role="status">
      <h2>Solved in {time}</h2>
      {chamber + 1 < CHAMBERS.length ? (
        <p>Next: {chamberAt(chamber + 1).level.file.name}</p>
      ) : (
        <>
          <p>That was the last chamber. Well played.</p>
          <button type="button" class="primary" onClick={again}>
            Play again <KeyHint action="restart" />
          </button>
        </>
      )}
    </section>
  );
}
