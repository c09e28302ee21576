import './viewer.css';
import { type Signal, useComputed, useSignal } from '@preact/signals';
import { clip, whyNotSimulable } from '@throughline/replay';
import copy from 'copy-to-clipboard';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { IconButton, type IconName } from '../../kit/icon.tsx';
import { useTitle } from '../../kit/use-title.ts';
import { baseUrl } from '../../lib/base-path.ts';
import { saveFile } from '../../lib/save-file.ts';
import { linkTo } from '../../session/online/invitation.ts';
import { useReach } from '../../session/online/use-reach.ts';
import { fileNameOf } from '../../session/recording/file-name.ts';
import { fileToSave, type Loaded, sentenceFor } from '../../session/recording/load.ts';
import { isOwn, replayPath, type Wish } from '../../session/recording/paths.ts';
import type { Playback } from '../../session/recording/playback.ts';
import type { Router } from '../../session/router.ts';
import { clockOf } from '../../widgets/playback/clock.ts';
import { Player } from '../../widgets/playback/player.tsx';
import { SolvedNote } from '../../widgets/playback/solved-note.tsx';
import { Title, When } from '../../widgets/playback/title.tsx';
import { ClipPanel, MarkedSpan, Marks } from './clipping.tsx';
import { Refusal } from './refusal.tsx';
import { CANNOT, NOBODY } from './rerun.ts';

interface Props extends Loaded {
  readonly id: string;
  readonly playback: Playback;
  readonly showsArcs: Signal<boolean>;
  readonly router: Router;
}

/** A replay in the player, with all that can be done with it besides watching. */
export function Viewer({ id, replay, bytes, isRunning, playback, showsArcs, router }: Props): JSX.Element {
  const marks = useMemo(() => new Marks(playback), [playback]);
  const reach = useReach();
  const [refusal, toast] = [useSignal<string | null>(null), useSignal<{ readonly text: string } | null>(null)];
  // Damage can come to light in playing, and then it shortens the replay.
  const warning = useComputed(() => (playback.ticks.value >= 0 ? replay.warning : null));
  const dismissed = useSignal<string | null>(null);
  useTitle(`Replay of ${replay.level.file.name}`);
  const refuse = (text: string | null): void => {
    refusal.value = text;
  };

  const pathToNow = (play?: Wish['play']): string =>
    replayPath(id, { tick: playback.tick.value, seat: playback.seat, play });
  const keepMoment = (): void => router.setAddress(pathToNow());
  const play = (how: NonNullable<Wish['play']>): void => {
    const isEmpty = (how === 'over' ? playback.moment().before.robots : replay.players).length === 0;
    const why = (how === 'over' && whyNotSimulable(replay)) || (isEmpty && NOBODY);
    if (why) {
      refuse(`${CANNOT[how]}: ${why}`);
      return;
    }
    // The browser's Back then returns to this moment.
    keepMoment();
    router.go(pathToNow(how));
  };
  const copyLink = async (): Promise<void> => {
    const tick = playback.tick.value;
    keepMoment();
    const { link, audience } = linkTo(pathToNow(), baseUrl(), isOwn(id) ? [] : (reach?.lanUrls ?? []));
    const done = (await copy(link)) ? 'Copied a link' : 'The address bar now has a link';
    const only = isOwn(id) ? 'in this browser' : audience === 'this machine' && 'on this machine';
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
  const action = (icon: IconName, label: string, act: () => void): JSX.Element => (
    <IconButton {...{ icon, label, act }}>
      <span class="word">{label}</span>
    </IconButton>
  );

  const isClipping = marks.span.value !== null;
  const header = (
    <>
      <IconButton icon="back" label="All replays" act={() => router.go('/replays')} />
      <div class="about">
        <h1>
          <Title chamber={replay.info.chamber} name={replay.level.file.name} />
        </h1>
        <When date={replay.info.date} />
      </div>
      {isClipping ? (
        <ClipPanel marks={marks} save={saveClip} />
      ) : (
        <div class="actions">
          {action('link', 'Copy link', copyLink)}
          {action('download', 'Download', save)}
          {action('clip', 'Clip', () => marks.toggle())}
          {action('ghost', 'Race ghost', () => play('race'))}
          {action('takeOver', 'Take over', () => play('over'))}
        </div>
      )}
    </>
  );
  const shortcuts = [
    { name: 'Clip’s start, end', codes: ['KeyI', 'KeyO'], act: (index: number) => marks.set(index ? 'to' : 'from') },
    ...(isClipping ? [{ name: 'Close the clip', codes: ['Escape'], act: () => marks.toggle() }] : []),
    { name: 'Take over', codes: ['KeyE', 'Pad10'], act: () => play('over') },
    { name: 'Race the ghost', codes: ['KeyG'], act: () => play('race') },
  ];
  return (
    <Player {...{ playback, showsArcs, header, shortcuts }} onTrack={<MarkedSpan marks={marks} />}>
      {isRunning && (
        <p class="card note" role="status">
          This match is still being played.
          <button type="button" onClick={catchUp}>
            Load the rest
          </button>
        </p>
      )}
      {warning.value && warning.value !== dismissed.value && !isRunning && (
        <p class="card note warning" role="alert">
          This replay is incomplete: {warning.value}
          <button
            type="button"
            onClick={() => {
              dismissed.value = warning.value;
            }}
          >
            OK
          </button>
        </p>
      )}
      {toast.value && (
        <p class="card note toast" role="status" key={toast.value}>
          {toast.value.text}
        </p>
      )}
      <SolvedNote playback={playback} />
      {refusal.value && <Refusal title="Only for watching" text={refusal.value} close={() => refuse(null)} />}
    </Player>
  );
}
