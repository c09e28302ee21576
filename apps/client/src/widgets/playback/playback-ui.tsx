import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Playback } from '../../session/playback/playback.ts';
import { ControlBar } from './control-bar.tsx';
import { listenForInput } from './input.ts';
import { Meters } from './meters.tsx';
import styles from './playback-ui.module.css';
import { ScrubBar } from './scrub-bar.tsx';
import { ShortcutList } from './shortcut-list.tsx';
import { type Shortcut, shortcutsOf } from './shortcuts.ts';
import { Surface } from './surface.tsx';

/** Milliseconds without input after which the controls fade, while the match is playing. */
const HIDE_CONTROLS_MS = 3000;

interface Props {
  readonly playback: Playback;
  readonly showsArcs: Signal<boolean>;
  /** Along the top. It fades with the controls. */
  readonly header: ComponentChildren;
  /** Extra content for the scrub bar's track and the control bar, and extra shortcuts. */
  readonly onTrack?: ComponentChildren;
  readonly inBar?: ComponentChildren;
  readonly shortcuts?: readonly Shortcut[];
  /** Notes and dialogs. They go under the header, and never fade. */
  readonly children?: ComponentChildren;
}

/** The controls over a live or recorded match. */
export function PlaybackUi({
  playback,
  showsArcs,
  header,
  onTrack,
  inBar,
  shortcuts = [],
  children,
}: Props): JSX.Element {
  const [isAwake, showsKeys, timer] = [useSignal(true), useSignal(false), useRef(0)];
  const showControls = (next: boolean): void => {
    isAwake.value = next;
    clearTimeout(timer.current);
    if (next) timer.current = window.setTimeout(() => showControls(false), HIDE_CONTROLS_MS);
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
    listenForInput({ viewpoint, shortcuts: () => all.current, wake: () => showControls(true) }, listening.signal);
    showControls(true);
    return () => listening.abort();
  }, [playback]);
  return (
    <main
      class={styles.playback}
      data-is-awake={isAwake.value || !playback.isPlaying.value}
      onPointerMove={({ pointerType }) => pointerType === 'mouse' && showControls(true)}
    >
      <Surface
        class={styles.surface}
        viewpoint={playback.viewpoint}
        tap={(isMouse) => (isMouse ? playback.toggle() : showControls(!isAwake.value))}
      />
      <footer onPointerDown={() => showControls(true)} onPointerMove={() => showControls(true)}>
        <ControlBar playback={playback} showsArcs={showsArcs} showKeys={() => showKeys(true)}>
          {inBar}
        </ControlBar>
        <ScrubBar playback={playback}>{onTrack}</ScrubBar>
      </footer>
      <header>{header}</header>
      {showsArcs.value && <Meters playback={playback} />}
      {children}
      {showsKeys.value && <ShortcutList shortcuts={all.current} close={() => showKeys(false)} />}
    </main>
  );
}
