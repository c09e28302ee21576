import type { End, Level } from '@throughline/sim';
import type { JSX } from 'preact';
import { labelOf } from '../../engine/input/device.ts';
import { isUsable } from '../../engine/input/usable.ts';
import { css, familyOf } from '../../engine/render/art/palette.ts';
import type { Action } from '../../engine/settings/actions.ts';
import type { BindableDevice } from '../../engine/settings/bindings.ts';
import { settings } from '../../engine/settings/settings.ts';
import type { Game } from '../../session/game.ts';
import type { Grip } from '../../session/hud-state.ts';
import { EndMark } from '../../widgets/hud/end-mark.tsx';
import styles from './key-legend.module.css';
import { Tip } from './tip.tsx';

interface Entry {
  /** Defaults to the first action's key. */
  readonly keys?: readonly string[];
  readonly label: string;
  /** Using any of these counts as having tried it. */
  readonly actions: readonly [Action, ...Action[]];
  /** Whether it could be tried now. */
  readonly isDue?: boolean;
  /** Whether it stays until it has been tried, though it is not due. */
  readonly isNeeded?: boolean;
  /** The end of the pair that it shoots. */
  readonly end?: End;
}

interface Props {
  readonly level: Level;
  readonly on: BindableDevice;
  readonly tried: ReadonlySet<Action>;
  readonly grip: Grip;
  readonly seat: number;
  readonly game: Game['kind'];
  readonly canSwap: boolean;
  readonly showsArcs: boolean;
  /** Every control, those that the player has yet to try, or only the ones of those that they need now. */
  readonly shows: 'all' | 'untried' | 'needed';
}

/**
 * Every control of one player's that does something in this level. The first that they have yet to try is lit.
 * Screen readers always get the whole list.
 */
export function KeyLegend({ level, on, tried, grip, seat, game, canSwap, showsArcs, shows }: Props): JSX.Element {
  const run = on === 'pad' ? ['Left stick'] : [labelOf('left', on), labelOf('right', on)];
  // On a gamepad, an action with no button shares another's.
  const hasControl = (action: Action): boolean => on === 'pad' || settings.value.keys[action].length > 0;
  const hasRewind = game === 'solo' && hasControl('rewind');
  // The bar must fit one line, so Rewind has a short key, and beside Swap it takes the place of Respawn.
  const rewind: Entry = {
    keys: [labelOf('rewind', on).replace('Left Shift', 'Shift')],
    label: 'Rewind',
    actions: ['rewind'],
  };
  const all: Entry[] = [
    { keys: run, label: 'Run', actions: ['left', 'right'], isDue: true },
    { label: 'Jump', actions: ['jump', 'up'], isNeeded: true },
    { label: 'Portal', actions: ['fireA'], isDue: true, end: 0 },
    { label: 'Portal', actions: ['fireB'], isDue: true, end: 1 },
    ...(hasControl('close') ? [{ label: 'Close portals', actions: ['close'] } as const] : []),
    { label: grip === 'holding' ? 'Drop' : 'Grab', actions: ['grab'], isDue: grip === 'in reach' },
    { label: 'Throw', actions: ['throw'], isNeeded: grip === 'holding' },
    { label: showsArcs ? 'Hide arc' : 'Show arc', actions: ['arcs'] },
    ...(canSwap ? [{ label: 'Swap robot', actions: ['swap'], isDue: true } as const] : []),
    ...(hasRewind ? [rewind] : []),
    ...(hasControl('respawn') && !(hasRewind && canSwap) ? [{ label: 'Respawn', actions: ['respawn'] } as const] : []),
    { label: 'Restart', actions: ['restart'] },
    { label: game === 'room' ? 'Menu' : 'Pause', actions: ['menu'] },
  ];
  const entries = all.filter(({ actions }) => isUsable(actions[0], level, seat));
  const isNew = ({ actions }: Entry): boolean => !actions.some((action) => tried.has(action));
  const isShown = (entry: Entry): boolean =>
    shows === 'all' || (isNew(entry) && (shows === 'untried' || Boolean(entry.isDue || entry.isNeeded)));
  const untried = entries.filter((entry) => entry.isDue && isNew(entry));
  // Grabbing is due only while something is in reach, so it goes first.
  const next = untried.find(({ actions }) => actions.includes('grab')) ?? untried[0];
  return (
    <section class={styles.keys} aria-label={game === 'duo' && seat > 0 ? `Gamepad of player ${seat + 1}` : 'Controls'}>
      {game === 'duo' && <b style={{ color: css(familyOf(seat).robot) }}>Player {seat + 1}</b>}
      {entries.map((entry) => (
        <p key={entry.actions[0]} data-is-shown={isShown(entry)} aria-current={entry === next ? 'step' : undefined}>
          {(entry.keys ?? [labelOf(entry.actions[0], on)]).map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {entry.label}
          {entry.end !== undefined && <EndMark seat={seat} end={entry.end} />}
          {entry === next && entry.end !== undefined && (
            <Tip>Aim with the {on === 'pad' ? 'right stick' : 'mouse'} at a white wall</Tip>
          )}
        </p>
      ))}
    </section>
  );
}
