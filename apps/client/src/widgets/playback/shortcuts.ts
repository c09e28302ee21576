import type { Signal } from '@preact/signals';
import { TICK_RATE } from '@throughline/sim';
import type { PlaybackView } from '../../engine/render/render-input.ts';
import { settings } from '../../engine/settings/settings.ts';
import type { Playback } from '../../session/playback/playback.ts';

/** An action that keys and gamepad buttons trigger during playback. */
export interface Shortcut {
  readonly name: string;
  /** The codes of keys and of gamepad buttons. */
  readonly codes: readonly string[];
  /** How the list writes its keys, if not one by one. */
  readonly label?: string;
  /** Whether it repeats while it is held. */
  readonly repeats?: boolean;
  /** `index` is that of the code that was pressed. */
  act(index: number): void;
}

export const CAMERAS: Readonly<Record<PlaybackView['camera'], string>> = {
  auto: 'Auto',
  chamber: 'Chamber',
  follow: 'Follow',
  carried: 'Carried',
  free: 'Free',
};

/** Ticks. While playing, "last marker" skips a marker this recent, or it would keep returning to the same one. */
const JUST_PASSED = TICK_RATE / 2;

export function flip(flag: Signal<boolean>): void {
  flag.value = !flag.value;
}

export function toggleFullScreen(): void {
  // This rejects when a gamepad asks, because browsers don't count its buttons as user gestures.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => undefined,
  );
}

const after = <Item>(items: readonly Item[], item: Item): Item =>
  items[(items.indexOf(item) + 1) % items.length] ?? item;

/** Codes come in pairs, of which the first goes back and the second goes on. */
const twoWay = (name: string, codes: readonly string[], act: (way: 1 | -1) => void): Shortcut => ({
  name,
  codes,
  repeats: true,
  act: (index) => act(index % 2 === 0 ? -1 : 1),
});

/** The shortcuts of both live and recorded playback. If two have the same key, the earlier gets it. */
export function shortcutsOf(playback: Playback, showsArcs: Signal<boolean>): Shortcut[] {
  const { timeline, viewpoint, tick } = playback;
  const skip = (seconds: number): void => playback.seek(tick.value + seconds * TICK_RATE);
  const toMarker = (way: 1 | -1): void => {
    const [{ markers, ticks }, slack] = [timeline, playback.isPlaying.value ? JUST_PASSED : 0];
    if (way === 1) playback.seek(markers.find((marker) => marker.tick > tick.value)?.tick ?? ticks);
    else playback.seek(markers.findLast((marker) => marker.tick < tick.value - slack)?.tick ?? 0);
  };
  const nextCamera = (): void => {
    viewpoint.camera.value = after(Object.keys(CAMERAS) as PlaybackView['camera'][], viewpoint.camera.value);
  };
  const seats = (): number[] => playback.moment().before.robots.map(({ seat }) => seat);
  return [
    { name: 'Play, pause', codes: ['Space', 'KeyK', 'Pad2'], act: () => playback.toggle() },
    twoWay('Skip 5 seconds', ['ArrowLeft', 'ArrowRight', 'Pad4', 'Pad5'], (way) => skip(5 * way)),
    twoWay('Skip 10 seconds', ['KeyJ', 'KeyL'], (way) => skip(10 * way)),
    twoWay('Step one tick', ['Comma', 'Period'], (way) => playback.step(way)),
    twoWay('Slower, faster', ['ArrowDown', 'ArrowUp'], (way) => playback.shiftSpeed(way)),
    twoWay('Last, next marker', ['BracketLeft', 'BracketRight'], toMarker),
    twoWay('Start, end', ['Home', 'End'], (way) => playback.seek(way * timeline.ticks)),
    {
      name: 'Jump by tenths',
      codes: Array.from({ length: 10 }, (_, digit) => `Digit${digit}`),
      label: '0 to 9',
      act: (digit) => playback.seek((timeline.ticks * digit) / 10),
    },
    { name: 'Next player', codes: ['KeyP', 'Pad8'], act: () => viewpoint.follow(after(seats(), playback.seat)) },
    { name: 'Next camera', codes: ['KeyC', 'Pad3'], act: nextCamera },
    { name: 'Speed and energy', codes: [...settings.value.keys.arcs, 'Pad11'], act: () => flip(showsArcs) },
    { name: 'Mute', codes: ['KeyM'], act: () => flip(playback.isMuted) },
    ...(document.fullscreenEnabled ? [{ name: 'Full screen', codes: ['KeyF'], act: toggleFullScreen }] : []),
  ];
}
