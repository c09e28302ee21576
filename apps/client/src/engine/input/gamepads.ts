import { signal } from '@preact/signals';
import { distance, type Vec, vec, ZERO } from '@throughline/sim';
import { type Action, DIRECTIONS, type Direction } from '../settings/actions.ts';
import { actionOf, DEFAULT_BINDINGS, MENU_CODE, type SharedButton, sharedButtonsOf } from '../settings/bindings.ts';
import { settings } from '../settings/settings.ts';
import { canRewind, device, isShared } from './device.ts';
import type { InputTarget, LocalPlayer } from './input-target.ts';
import { goBack, pressFocused, stepMenu } from './menus.ts';
import { PadAxes } from './pad-axes.ts';
import { learnPad } from './pad-names.ts';
import { isFirm, nearestDirection, pushOf } from './stick.ts';
import { TalkButton } from './talk-button.ts';
import { BRIEF_HOLD_MS, TapOrHold } from './tap-or-hold.ts';

/** Milliseconds. A gamepad sends no events, and polling twice a tick misses no tap. */
const POLL_MS = 8;

/** Milliseconds before a direction held in a menu repeats, and between repeats: much as on a keyboard. */
export const [REPEAT_DELAY_MS, REPEAT_MS] = [400, 110];

/** The bottom and right face buttons. Menus don't follow the bindings. */
const [ACCEPT, BACK] = ['Pad0', 'Pad1'];

/** A share of a stick's travel. A smaller movement is jitter. */
const JITTER = 0.1;

/** A gamepad's state at one poll, with only its sticks among the axes. */
export type GamepadState = Pick<Gamepad, 'id' | 'mapping' | 'buttons' | 'axes'>;

/** The connected gamepads, replaced at each poll. */
export const latestPads = signal<readonly GamepadState[]>([]);

export function watchGamepads(controls: InputTarget): void {
  const readers = new Map<number, PadReader>();
  addEventListener('pointerdown', () => document.documentElement.toggleAttribute('data-uses-pad', false));
  setInterval(() => {
    const pads = connectedPads();
    controls.padCount.value = pads.length;
    for (const [index, reader] of readers) {
      if (pads.some((pad) => pad.index === index)) continue;
      reader.releaseAll();
      readers.delete(index);
    }
    latestPads.value = pads.map((pad) => {
      const reader = readers.get(pad.index) ?? new PadReader(controls, pad.index);
      readers.set(pad.index, reader);
      // The second player gets the first gamepad and keeps it. One that replaces it is theirs as well.
      const isTaken = [...readers.values()].some((other) => other !== reader && other.player === 1);
      const seen = { id: pad.id, mapping: pad.mapping, buttons: pad.buttons, axes: reader.axes.read(pad) };
      reader.read(seen, isShared.value && !isTaken ? 1 : 0, performance.now());
      return seen;
    });
  }, POLL_MS);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    // Some browsers keep gamepads from a page that came over plain HTTP.
    return [];
  }
}

const sharedButtons = (): SharedButton[] => sharedButtonsOf(settings.value.pad, canRewind.value);

const isSharedButton = (action: Action | undefined): boolean => sharedButtons().some(({ owner }) => owner === action);

/** Turns one gamepad's successive states into presses. */
class PadReader {
  player: LocalPlayer = 0;
  readonly axes = new PadAxes();
  private down: readonly string[] = [];
  /** The aim that it gave last, while its stick is still tilted. */
  private aim: { readonly along: Vec } | null = null;
  /** Where each stick was when it last moved. */
  private readonly tilts: [Vec, Vec] = [ZERO, ZERO];
  /** Whether the left stick has picked a gesture, and so steers nothing until it is let go. */
  private isStickSpent = false;
  private readonly talkButton = new TalkButton();
  /** By the action that each is bound to. */
  private readonly sharedButtons = new Map<Action, TapOrHold>();
  private repeat: { readonly direction: Direction | undefined; readonly at: number } = { direction: undefined, at: 0 };
  /** Sets this gamepad's codes apart from those of the same player's other gamepads. */
  private readonly prefix: string;

  constructor(
    private readonly controls: InputTarget,
    index: number,
  ) {
    this.prefix = `${index}:`;
  }

  read(pad: GamepadState, player: LocalPlayer, now: number): void {
    const { controls } = this;
    if (player !== this.player) this.releaseAll();
    this.player = player;
    const down = pad.buttons.flatMap(({ pressed }, button) => (pressed ? [`Pad${button}`] : []));
    const pressed = down.filter((code) => !this.down.includes(code));
    for (const code of this.down) if (!down.includes(code)) controls.players[player].releaseCode(this.prefix + code);
    this.down = down;
    const [left, right] = [tiltOf(pad, 0), tiltOf(pad, 2)];
    const [isSteered, isAimed] = [this.isPushed(0, left), this.isPushed(1, right)];
    if (pressed.length > 0 || isSteered || isAimed) {
      learnPad(pad);
      document.documentElement.toggleAttribute('data-uses-pad', true);
      if (player === 0) device.value = 'pad';
    }

    // Tracked outside menus too, so that a direction held as one opens doesn't step it.
    const step = this.menuStep(left, now);
    const shared = this.readSharedButtons(now);
    if (controls.capture) {
      if (pressed[0]) controls.capture(pressed[0]);
    } else if (controls.isPlaying && step && controls.gesturePickers[player].isOpen.value) {
      this.isStickSpent = true;
      this.tap(step);
    } else if (controls.isPlaying) {
      this.takeAim(right, isAimed, pressed.length > 0);
      this.play(pressed, left, now);
      for (const { action, code } of shared) {
        // A rewind lasts until its button is let go.
        if (action === 'rewind') controls.press(this.prefix + code, action, player);
        else this.tap(action);
      }
    } else if (pressed.includes(ACCEPT)) {
      pressFocused();
    } else if (pressed.includes(BACK) || pressed.includes(MENU_CODE.pad)) {
      goBack();
    } else if (step) {
      stepMenu(step);
    }
  }

  releaseAll(): void {
    const playerInput = this.controls.players[this.player];
    for (const code of this.down) playerInput.releaseCode(this.prefix + code);
    playerInput.steer(this.prefix, ZERO);
    if (playerInput.aim === this.aim) playerInput.aim = null;
    this.aim = null;
  }

  /** Whether a stick has just been pushed. One that rests off centre without moving is not in use. */
  private isPushed(stick: 0 | 1, tilt: Vec): boolean {
    if (distance(tilt, this.tilts[stick]) < JITTER) return false;
    this.tilts[stick] = tilt;
    return isFirm(tilt);
  }

  /** The device that moved last has the aim. */
  private takeAim(tilt: Vec, isPushed: boolean, isPressed: boolean): void {
    const playerInput = this.controls.players[this.player];
    const isOurs = playerInput.aim === this.aim;
    if (!isOurs && !isPushed && !isPressed) return;
    this.aim = isFirm(tilt) ? { along: tilt } : null;
    playerInput.aim = this.aim;
  }

  private play(pressed: readonly string[], left: Vec, now: number): void {
    const { controls, player } = this;
    const playerInput = controls.players[player];
    this.isStickSpent &&= isFirm(left);
    const isChoosing = this.isStickSpent || controls.gesturePickers[player].isOpen.value;
    playerInput.steer(this.prefix, isChoosing ? ZERO : pushOf(left));
    if (isFirm(left)) controls.noteTried(nearestDirection(vec(left.x, 0)), player);
    for (const code of pressed) {
      const action = actionOf(settings.value.pad, code);
      // In a sandbox the D-pad picks tools, unless it is bound to something other than walking.
      if ((action === undefined || action in DIRECTIONS) && controls.tools?.shortcut(code)) continue;
      const mustWait = action === 'lookHere' || isSharedButton(action);
      if (action && !mustWait) controls.press(this.prefix + code, action, player);
    }
    const isTalking =
      !isSharedButton('lookHere') && settings.value.pad.lookHere.some((code) => this.down.includes(code));
    const talkAction = this.talkButton.read(isTalking, now);
    if (talkAction) controls.press(this.prefix, talkAction, player);
  }

  /** The actions of the buttons that have just turned out to be tapped, or held. */
  private readSharedButtons(now: number): { action: Action; code: string | undefined }[] {
    return sharedButtons().flatMap((shared) => {
      const button = this.sharedButtons.get(shared.owner) ?? new TapOrHold();
      this.sharedButtons.set(shared.owner, button);
      const code = settings.value.pad[shared.owner].find((one) => this.down.includes(one));
      const press = button.read(code !== undefined, now, shared.hold === 'rewind' ? BRIEF_HOLD_MS : undefined);
      return press ? { action: shared[press], code } : [];
    });
  }

  private tap(action: Action): void {
    this.controls.press(this.prefix, action, this.player);
    this.controls.players[this.player].releaseCode(this.prefix);
  }

  /** The way to step in a menu just now, if any. */
  private menuStep(left: Vec, now: number): Direction | undefined {
    const onDpad = (Object.keys(DIRECTIONS) as Direction[]).find((direction) =>
      DEFAULT_BINDINGS.pad[direction].some((code) => this.down.includes(code)),
    );
    const direction = onDpad ?? (isFirm(left) ? nearestDirection(left) : undefined);
    const isNew = direction !== this.repeat.direction;
    if (!isNew && now < this.repeat.at) return undefined;
    const wait = isNew ? REPEAT_DELAY_MS : REPEAT_MS;
    this.repeat = { direction, at: this.controls.isPlaying ? Number.POSITIVE_INFINITY : now + wait };
    return direction;
  }
}

/** Of the stick whose axes start at `first`, with y up. */
export const tiltOf = ({ axes }: GamepadState, first: number): Vec => vec(axes[first] ?? 0, -(axes[first + 1] ?? 0));
