import { type ReadonlySignal, signal } from '@preact/signals';
import { type Moment, sceneAt, tweaked } from '@throughline/sim';
import { panned, plainCue } from '../engine/audio/cue.ts';
import type { Controls } from '../engine/input/controls.ts';
import { device, grabLabel } from '../engine/input/device.ts';
import { arcsFor } from '../engine/render/arcs.ts';
import { QualityGovernor } from '../engine/render/light/quality.ts';
import type { Stage } from '../engine/render/view/stage.ts';
import { settings, suitedTo } from '../engine/settings/settings.ts';
import { GameAudio } from '../engine/soundscape/game-audio.ts';
import { type HudState, hudStateAt } from '../session/hud-state.ts';
import { SignReader } from '../session/sign-reader.ts';
import type { Source } from '../session/source.ts';
import { subtitle, subtitleIn } from '../session/subtitle.ts';
import { recentPlay } from '../session/video/recent-play.ts';
import type { BrowserRouter } from './browser-router.ts';

/** Milliseconds. Ticks run on a timer of their own, so that inputs leave on time however slowly frames are drawn. */
const UPDATE_MS = 5;

/** The share of the width that the home screen's menu takes, when the window is wide enough to put it at the side. */
const MENU_SHARE = 0.36;

/** Plays and draws whatever is on the screen, for as long as the page lives. */
export function runLoop(
  stage: Stage,
  { screen, demo }: Pick<BrowserRouter, 'screen' | 'demo'>,
  controls: Pick<Controls, 'showsArcs' | 'tools' | 'playfield' | 'zoom' | 'isPlaying' | 'players'>,
): ReadonlySignal<HudState | null> {
  const hudState = signal<HudState | null>(null);
  const sound = new GameAudio();
  const governor = new QualityGovernor();
  const signs = new SignReader();
  setInterval(() => {
    for (const source of [screen.value.source, demo.value]) source?.update(performance.now());
  }, UPDATE_MS);

  const frame = (): void => {
    requestAnimationFrame(frame);
    const [{ kind }, now] = [screen.value, performance.now()];
    const own: Source | undefined = screen.value.source;
    const game = own?.standIn ?? own;
    const source: Source | undefined = demo.value ?? game;
    // A room plays on behind a demo or a stand-in, and what happens there meanwhile must not all be heard afterwards.
    for (const hidden of [own, game]) if (hidden !== source) hidden?.takeEvents();
    source?.update(now);
    const moment = source?.moment(now);
    const events = source?.takeEvents() ?? [];
    if (!game || !source || !moment) {
      sound.update(null);
      hudState.value = null;
      subtitle.value = null;
      return;
    }
    const [level, scene] = [tweaked(moment.level, moment.after.tweaks), sceneAt(moment)];
    const covered = kind === 'home' && innerWidth > innerHeight ? MENU_SHARE : 0;
    // Between ticks a body's place and velocity are of different instants, and its arc would shake.
    const arcs = controls.showsArcs.value && source.seat !== null ? arcsFor(level, moment.after, source.seat) : [];
    const [{ seats, timeRate = 1 }, playbackView] = [source, source.takePlaybackView?.()];
    // Talk keeps to the game's own time, even behind a demo.
    const [{ talk }, played]: [Source, Moment | null] = [game, source === game ? moment : game.moment(now)];
    const talkCues = talk && played ? talk.update(played, now) : [];
    const pings = source === game ? talk?.pings.value : undefined;
    const toolPreview = source === game ? controls.tools?.follow(level, scene, source.seat, events) : null;
    const quality = governor.choose(settings.value.quality, now / 1000);
    const overlays = {
      ...{ arcs, pings, timeRate, seats },
      gestures: source === game ? talk?.gestures.shown : undefined,
      showsWhole: source === game && controls.zoom.value !== 'close',
      rival: source.rival?.(),
      echoes: source.echoes?.(),
      named: source.named,
    };
    const camera = stage.draw(
      {
        ...overlays,
        level,
        scene,
        toolPreview,
        events,
        playbackView,
        covered,
        playfield: controls.playfield.current,
        settings: { ...suitedTo(level, settings.value, playbackView?.camera), quality },
        grabLabel: grabLabel.value,
      },
      now / 1000,
    );
    // The sound repeats as soon as its cooldown lets it. At the rewind's top speed it is an octave higher.
    const cues = timeRate < 0 ? [...talkCues, { ...plainCue('rewind'), rate: (-timeRate) ** 0.25 }] : talkCues;
    if (playbackView?.isAudible !== false) sound.play(cues.map((cue) => panned(cue, camera.outline)));
    // Time in a menu is left out, so that the menu's own button saves what came before it.
    if (controls.isPlaying && source === game) recentPlay.add(game, { moment, overlays, events, cues }, now);
    const audioInput = { level, scene: moment.after, events, seat: source.seat, outline: camera.outline };
    sound.update(playbackView?.isAudible === false ? null : audioInput);
    const sign = device.value === 'touch' ? signs.read(moment.level, controls.players[0], now) : null;
    subtitle.value = kind === 'home' ? null : (sign ?? subtitleIn(level, scene));
    if (source === game) hudState.value = hudStateAt(scene, source.seat, stage.isCloseUp, hudState.value);
  };
  frame();
  return hudState;
}
