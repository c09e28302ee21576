import { TICK_RATE } from '@throughline/sim';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import kit from '../../kit/kit.module.css';
import { KeyHint } from '../../widgets/hud/key-hint.tsx';
import { clockOf } from '../../widgets/playback/clock.ts';
import { Race, type Takeover } from './replay-game.ts';

function statusOf(game: Race | Takeover): string {
  const { score } = game;
  if (!(game instanceof Race)) {
    return `${score ? 'Solved, from' : 'Taken over at'} ${clockOf(game.tick, true)}. It doesn’t count as progress.`;
  }
  const { from, to, isSolved } = game.run;
  const late = from <= -TICK_RATE ? ` It appears at ${clockOf(-from)}, where this replay starts.` : '';
  if (!isSolved) return `Racing a ghost that never finished.${late}`;
  if (score === null) return `Ghost to beat: ${clockOf(to - from, true)}.${late}`;
  const lead = to - from - score.ticks;
  return lead === 0 ? 'A dead heat.' : `${lead > 0 ? 'You' : 'The ghost'} won by ${clockOf(Math.abs(lead), true)}.`;
}

/** The HUD's banner for a race or a takeover, until the player moves on to another level. */
export function Banner({ game, back }: { game: Race | Takeover; back(): void }): JSX.Element | null {
  if (!game.isOn) return null;
  return (
    <p class={classes(kit.card, kit.prompt)} role="status">
      {statusOf(game)}
      <button type="button" onClick={() => game.restart()}>
        Try again <KeyHint action="restart" />
      </button>
      <button type="button" onClick={back}>
        Watch replay
      </button>
    </p>
  );
}
