import { isChamber } from '@throughline/campaign';
import { TICK_RATE } from '@throughline/sim';
import { Pause, Play, Rewind } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { device, labelOf } from '../../../engine/input/device.ts';
import { css, familyOf } from '../../../engine/render/art/palette.ts';
import { Icon } from '../../../kit/icon.tsx';
import type { Game } from '../../../session/game.ts';
import type { TimelineView } from '../../../session/local/timeline-view.ts';
import styles from './timeline.module.css';

const ICONS = { rewinding: Rewind, held: Pause, running: Play };

/** The control for an action, on the device in hand. */
function Key({ action }: { action: 'rewind' | 'swap' }): JSX.Element {
  if (device.value !== 'touch') return <kbd>{labelOf(action, device.value).replace(/^Hold /, '')}</kbd>;
  return <kbd>{action === 'swap' ? 'Swap' : <Icon icon={Rewind} />}</kbd>;
}

/** What time is doing, and what the player can do about it. */
function statusOf({ flow, isAtStart, tracks }: TimelineView): ComponentChildren {
  const [swap, echoes] = [<Key key="swap" action="swap" />, tracks.filter(({ role }) => role === 'echo')];
  if (flow === 'rewinding') return isAtStart ? 'This is as far back as it goes.' : 'Rewinding…';
  if (flow === 'held') {
    if (tracks.length === 1) return 'Move to play on from here.';
    if (echoes.length > 0) return <>Move or shoot to take over from here, or {swap} to let this robot echo.</>;
    return <>{swap} leaves this robot to echo what it did. Or move, to redo it.</>;
  }
  if (echoes.length === 0) return 'The echo has ended, and its robot waits.';
  return echoes.some(({ isOffPath }) => isOffPath)
    ? 'The echo is off its old path, but presses the same keys.'
    : 'Your echo is repeating what you did.';
}

/** The chamber's lesson in rewind and echo, if it has one and a step of it is due. */
function promptOf({ playing, echoPrompt }: Game): ComponentChildren {
  const prompt = echoPrompt?.value;
  const lesson = isChamber(playing) ? playing.echoLesson : undefined;
  if (!prompt || lesson === undefined) return null;
  const rewind = <Key action="rewind" />;
  if (prompt === 'rewind') return <>Now hold {rewind} to rewind, to well before that.</>;
  if (prompt === 'retry') return <>Too late? Hold {rewind} again. Time then waits while you aim.</>;
  return lesson[prompt];
}

/** Shows each robot's recording while time is rewound or an echo plays, with a line that says what is going on. */
export function Timeline({ game }: { game: Game }): JSX.Element {
  const [view, prompt] = [game.timelineView?.value, promptOf(game)];
  return (
    <>
      {view && view.flow !== 'running' && <div class={styles.tint} data-flow={view.flow} />}
      {(view || prompt) && (
        <section class={styles.timeline} aria-label="Timeline" data-timeline={view?.flow ?? 'running'}>
          <p aria-live="polite" data-is-prompt={prompt !== null || view?.flow === 'held'}>
            {prompt ?? (view && statusOf(view))}
          </p>
          {view && <Tracks view={view} />}
        </section>
      )}
    </>
  );
}

function Tracks({ view: { flow, from, to, now, tracks } }: { view: TimelineView }): JSX.Element {
  const shareAt = (tick: number): string => `${(100 * Math.max(0, tick - from)) / Math.max(1, to - from)}%`;
  const ticksLeft = Math.max(now, ...tracks.map(({ end }) => end)) - now;
  return (
    <div class={styles.row} aria-hidden="true" data-tracks>
      <Icon icon={ICONS[flow]} />
      <div class={styles.tracks} style={{ '--now': shareAt(now) }}>
        {tracks.map(({ seat, end, role }) => (
          <i key={seat} data-role={role} style={{ '--end': shareAt(end), color: css(familyOf(seat).robot) }} />
        ))}
      </div>
      <small>{(ticksLeft / TICK_RATE).toFixed(1)} s</small>
    </div>
  );
}
