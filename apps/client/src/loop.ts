import { type ReadonlySignal, signal } from '@preact/signals';
import { type Moment, sceneAt, tweaked } from '@throughline/sim';
import { arcsFor } from './arcs.ts';
import type { Controls } from './controls/controls.ts';
import { grabLabel } from './controls/device.ts';
import { type Glance, glanceAt } from './glance.ts';
import type { Navigator } from './navigator.ts';
import type { Source } from './play/source.ts';
import { settings, suitedTo } from './settings/settings.ts';
import { panned } from './sound/cue.ts';
import { Sound } from './sound/sound.ts';
import type { Stage } from './view/stage.ts';

/** Milliseconds. Ticks run on a timer of their own, so that inputs leave on time however slowly frames are drawn. */
const UPDATE_MS = 5;

/** The share of the width that the home screen's menu takes, when the window is wide enough to put it at the side. */
const MENU_SHARE = 0.36;

/** Plays and draws whatever is on the screen, for as long as the page lives. */
export function runLoop(
  stage: Stage,
  { screen, demo }: Pick<Navigator, 'screen' | 'demo'>,
  controls: Pick<Controls, 'showsArcs' | 'tools' | 'playfield'>,
): ReadonlySignal<Glance | null> {
  const glance = signal<Glance | null>(null);
  const sound = new Sound();
  setInterval(() => {
    for (const source of [screen.value.source, demo.value]) source?.update(performance.now());
  }, UPDATE_MS);

  const frame = (): void => {
    requestAnimationFrame(frame);
    const [{ kind, source: game }, now] = [screen.value, performance.now()];
    const source: Source | undefined = demo.value ?? game;
    // A room plays on behind a demo, and what happens there meanwhile must not all be heard afterwards.
    if (source !== game) game?.takeEvents();
    source?.update(now);
    const moment = source?.moment(now);
    const events = source?.takeEvents() ?? [];
    if (!game || !source || !moment) {
      sound.hear(null);
      glance.value = null;
      return;
    }
    const [level, scene] = [tweaked(moment.level, moment.after.tweaks), sceneAt(moment)];
    const covered = kind === 'home' && innerWidth > innerHeight ? MENU_SHARE : 0;
    // Between ticks a body's place and velocity are of different instants, and its arc would shake.
    const arcs = controls.showsArcs.value && source.seat !== null ? arcsFor(level, moment.after, source.seat) : [];
    const [{ seats }, watching] = [source, source.takeWatching?.()];
    // Talk keeps to the game's own time, even behind a demo.
    const [{ talk }, played]: [Source, Moment | null] = [game, source === game ? moment : game.moment(now)];
    const said = talk && played ? talk.follow(played, now) : [];
    const pings = source === game ? talk?.pings.value : undefined;
    const ghost = source === game ? controls.tools?.follow(level, scene, source.seat, events) : null;
    const camera = stage.draw(
      {
        level,
        scene,
        arcs,
        pings,
        ghost,
        rival: source.rival?.(),
        events,
        seats,
        named: source.named,
        watching,
        covered,
        playfield: controls.playfield.current,
        settings: suitedTo(level, settings.value, watching?.camera),
        grabLabel: grabLabel.value,
      },
      now / 1000,
    );
    sound.play(said.map((cue) => panned(cue, camera.outline)));
    const heard = { level, scene: moment.after, events, seat: source.seat, outline: camera.outline };
    sound.hear(watching?.isHeard === false ? null : heard);
    if (source === game) glance.value = glanceAt(scene, source.seat, stage.isCloseUp, glance.value);
  };
  frame();
  return glance;
}
