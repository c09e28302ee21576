import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Playback } from '../../session/recording/playback.ts';
import { Bar } from './bar.tsx';
import { listenToRemote } from './gamepad-controls.ts';
import { Meters } from './meters.tsx';
import styles from './player.module.css';
import { ScrubBar } from './scrub-bar.tsx';
import { ShortcutList } from './shortcut-list.tsx';
import { type Shortcut, shortcutsOf } from './shortcuts.ts';
import { Surface } from './surface.tsx';

/** Milliseconds without a sign of life after which the controls get out of the way of a match that is playing. */
const DOZE_MS = 3000;

interface Props {
  readonly playback: Playback;
  readonly showsArcs: Signal<boolean>;
  /** Along the top. It fades with the controls. */
  readonly header: ComponentChildren;
  /** More for the scrub bar's track, for the row of buttons, and for the keys. */
  readonly onTrack?: ComponentChildren;
  readonly inBar?: ComponentChildren;
  readonly shortcuts?: readonly Shortcut[];
  /** Under the header, and always in sight: warnings and dialogs. */
  readonly children?: ComponentChildren;
}

/** All that lies over a match for someone who watches it, live or recorded. */
export function Player({ playback, showsArcs, header, onTrack, inBar, shortcuts = [], children }: Props): JSX.Element {
  const [isAwake, showsKeys, timer] = [useSignal(true), useSignal(false), useRef(0)];
  const rouse = (next: boolean): void => {
    isAwake.value = next;
    clearTimeout(timer.current);
    if (next) timer.current = window.setTimeout(() => rouse(false), DOZE_MS);
  };
  const showKeys = (next: boolean): void => {
    showsKeys.value = next;
  };
  const all = useRef<readonly Shortcut[]>([]);
  all.current = [
    ...shortcutsOf(playback, showsArcs),
    ...shortcuts,
    { name: 'This list', codes: ['Slash'], label: '?', act: () => showKeys(true) },
  ];
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { viewpoint } = playback;
    listenToRemote({ viewpoint, shortcuts: () => all.current, wake: () => rouse(true) }, listening.signal);
    rouse(true);
    return () => listening.abort();
  }, [playback]);
  return (
    <main
      class={styles.player}
      data-is-awake={isAwake.value || !playback.isPlaying.value}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && rouse(true)}
    >
      <Surface
        class={styles.surface}
        viewpoint={playback.viewpoint}
        tap={(isMouse) => (isMouse ? playback.toggle() : rouse(!isAwake.value))}
      />
      <footer onPointerDown={() => rouse(true)} onPointerMove={() => rouse(true)}>
        <Bar playback={playback} showsArcs={showsArcs} showKeys={() => showKeys(true)}>
          {inBar}
        </Bar>
        <ScrubBar playback={playback}>{onTrack}</ScrubBar>
      </footer>
      <header>{header}</header>
      {showsArcs.value && <Meters playback={playback} />}
      {children}
      {showsKeys.value && <ShortcutList shortcuts={all.current} close={() => showKeys(false)} />}
    </main>
  );
}
