import { type Signal, useComputed, useSignal } from '@preact/signals';
import { clip, whyNotSimulable } from '@throughline/replay';
import copy from 'copy-to-clipboard';
import { ArrowLeft, Download, Film, Gamepad2, Ghost, Link, type LucideIcon, Scissors } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Stage } from '../../engine/render/view/stage.ts';
import { IconButton } from '../../kit/icon.tsx';
import { useTitle } from '../../kit/use-title.ts';
import { baseUrl } from '../../lib/base-path.ts';
import { saveFile } from '../../lib/save-file.ts';
import { linkTo } from '../../session/online/invitation.ts';
import { useReach } from '../../session/online/use-reach.ts';
import type { Playback } from '../../session/playback/playback.ts';
import { fileNameOf } from '../../session/recording/file-name.ts';
import { fileToSave, type LoadedReplay, sentenceFor } from '../../session/recording/load.ts';
import { isOwn, type ReplayLinkOptions, replayPath } from '../../session/recording/paths.ts';
import type { Router } from '../../session/router.ts';
import { clockOf } from '../../widgets/playback/clock.ts';
import { Note } from '../../widgets/playback/note.tsx';
import { PlaybackUi } from '../../widgets/playback/playback-ui.tsx';
import { SolvedNote } from '../../widgets/playback/solved-note.tsx';
import { Heading, Title, When } from '../../widgets/playback/title.tsx';
import { ClipHighlight, ClipPanel, ClipRange } from './clip.tsx';
import { ErrorDialog } from './error-dialog.tsx';
import { ERROR_PREFIX, NO_PLAYERS } from './replay-game.ts';
import { ReplayVideo } from './video.tsx';
import styles from './viewer.module.css';

interface Props extends LoadedReplay {
  readonly id: string;
  readonly playback: Playback;
  readonly showsArcs: Signal<boolean>;
  readonly router: Router;
  readonly stage: Stage;
}

/** The replay viewer: playback, with buttons to share, download, clip, save a video, race and take over. */
export function Viewer({ id, replay, bytes, isRunning, playback, showsArcs, router, stage }: Props): JSX.Element {
  const clipRange = useMemo(() => new ClipRange(playback), [playback]);
  const reach = useReach();
  const [refusal, toast] = [useSignal<string | null>(null), useSignal<{ readonly text: string } | null>(null)];
  // Playback can find damage that shortens the replay. Reading `ticks` makes this update when it does.
  const warning = useComputed(() => (playback.ticks.value >= 0 ? replay.warning : null));
  const dismissed = useSignal<string | null>(null);
  const isSavingVideo = useSignal(false);
  useTitle(`Replay of ${replay.level.file.name}`);
  const refuse = (text: string | null): void => {
    refusal.value = text;
  };

  const pathToNow = (play?: ReplayLinkOptions['play']): string =>
    replayPath(id, { tick: playback.tick.value, seat: playback.seat, play });
  const keepMoment = (): void => router.setAddress(pathToNow());
  const play = (how: NonNullable<ReplayLinkOptions['play']>): void => {
    const isEmpty = (how === 'over' ? playback.moment().before.robots : replay.players).length === 0;
    const why = (how === 'over' && whyNotSimulable(replay)) || (isEmpty && NO_PLAYERS);
    if (why) {
      refuse(`${ERROR_PREFIX[how]}: ${why}`);
      return;
    }
    // The browser's Back then returns to this moment.
    keepMoment();
    router.go(pathToNow(how));
  };
  const copyLink = async (): Promise<void> => {
    const tick = playback.tick.value;
    keepMoment();
    const { link, reachableFrom } = linkTo(pathToNow(), baseUrl(), isOwn(id) ? [] : (reach?.lanUrls ?? []));
    const done = (await copy(link)) ? 'Copied a link' : 'The address bar now has a link';
    const only = isOwn(id) ? 'in this browser' : reachableFrom === 'this machine' && 'on this machine';
    const limit = only ? ` It works only ${only}; to share the replay, download it.` : '';
    toast.value = { text: `${done} to ${clockOf(tick, true)}.${limit}` };
  };
  const catchUp = (): void => {
    keepMoment();
    router.open();
  };
  const save = async (): Promise<void> => saveFile(fileNameOf(replay), [await fileToSave(id, { bytes, isRunning })]);
  const saveClip = (from: number, to: number): void => {
    try {
      const name = fileNameOf(replay, `clip ${from} ${to}`);
      saveFile(name, clip(replay, from, to));
      toast.value = { text: `Exported ${name}. To play it, drop it on the game or open it in Replays.` };
    } catch (error) {
      refuse(sentenceFor('This clip can’t be made', error));
    }
  };
  const showVideo = (isShown: boolean): void => {
    playback.isPlaying.value = false;
    isSavingVideo.value = isShown;
  };
  const action = (icon: LucideIcon, label: string, act: () => void, className?: string): JSX.Element => (
    <IconButton {...{ icon, label, act }} class={className}>
      <span>{label}</span>
    </IconButton>
  );

  const isClipping = clipRange.span.value !== null;
  const header = (
    <>
      <IconButton icon={ArrowLeft} label="All replays" act={() => router.go('/replays')} />
      <Heading>
        <h1>
          <Title chamber={replay.info.chamber} name={replay.level.file.name} />
        </h1>
        <When date={replay.info.date} />
      </Heading>
      {isClipping ? (
        <ClipPanel clipRange={clipRange} save={saveClip} saveVideo={() => showVideo(true)} />
      ) : (
        <div class={styles.actions}>
          {action(Link, 'Copy link', copyLink)}
          {action(Download, 'Download', save)}
          {action(Scissors, 'Clip', () => clipRange.toggle())}
          {action(Film, 'Video', () => showVideo(true))}
          {action(Ghost, 'Race ghost', () => play('race'))}
          {action(Gamepad2, 'Take over', () => play('over'), styles.takeOver)}
        </div>
      )}
    </>
  );
  const shortcuts = [
    {
      name: 'Clip’s start, end',
      codes: ['KeyI', 'KeyO'],
      act: (index: number) => clipRange.set(index ? 'to' : 'from'),
    },
    ...(isClipping ? [{ name: 'Close the clip', codes: ['Escape'], act: () => clipRange.toggle() }] : []),
    { name: 'Save a video', codes: ['KeyV'], act: () => showVideo(true) },
    { name: 'Take over', codes: ['KeyE', 'Pad10'], act: () => play('over') },
    { name: 'Race the ghost', codes: ['KeyG'], act: () => play('race') },
  ];
  return (
    <PlaybackUi {...{ playback, showsArcs, header, shortcuts }} onTrack={<ClipHighlight clipRange={clipRange} />}>
      {isRunning && (
        <Note>
          This match is still being played.
          <button type="button" onClick={catchUp}>
            Load the rest
          </button>
        </Note>
      )}
      {warning.value && warning.value !== dismissed.value && !isRunning && (
        <Note role="alert" isWarning>
          This replay is incomplete: {warning.value}
          <button
            type="button"
            onClick={() => {
              dismissed.value = warning.value;
            }}
          >
            OK
          </button>
        </Note>
      )}
      {toast.value && (
        <Note class={styles.toast} key={toast.value}>
          {toast.value.text}
        </Note>
      )}
      <SolvedNote playback={playback} />
      {isSavingVideo.value && (
        <ReplayVideo {...{ replay, clipRange, stage }} showsArcs={showsArcs.value} close={() => showVideo(false)} />
      )}
      {refusal.value && <ErrorDialog title="Only for watching" text={refusal.value} close={() => refuse(null)} />}
    </PlaybackUi>
  );
}
