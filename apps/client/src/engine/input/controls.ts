import { signal } from '@preact/signals';
import { IDLE, type Input, robotAt, type State } from '@throughline/sim';
import { type Action, isOrder, isSpeech, type MenuAction, type Speech } from '../settings/actions.ts';
import { BUILT_IN_DEVICE, device, isShared } from './device.ts';
import { watchGamepads } from './gamepads.ts';
import { Hands, type View } from './hands.ts';
import { listenToKeys } from './keyboard.ts';
import { topDialog } from './menus.ts';
import { listenToPointers } from './pointers.ts';
import type { Toolbox } from './sandbox/toolbox.ts';

/** One of the people at this machine. Unless it is shared, every device is the first one's. */
export type Person = 0 | 1;

/** Where the devices meet the game. */
export class Controls {
  /** What each person has tried so far. The HUD teaches the rest. */
  readonly tried = [signal<ReadonlySet<Action>>(new Set()), signal<ReadonlySet<Action>>(new Set())] as const;
  /** Whether the player has asked to see predicted arcs. */
  readonly showsArcs = signal(false);
  readonly padCount = signal(0);
  readonly hands: readonly [Hands, Hands];
  /** The element that fills what the touch controls leave of the screen, while they are showing. */
  readonly playfield: { current: HTMLDivElement | null } = { current: null };
  /** Set while there is a game on the screen. */
  obey: ((order: MenuAction) => void) | null = null;
  /** Set while there is someone to talk to. */
  speak: ((speech: Speech, person: Person) => void) | null = null;
  /** Set while a sandbox is on the screen. They are the first person's. */
  tools: Toolbox | null = null;
  /** Set while the settings wait for a key or a button. It gets the next one, and nothing else does. */
  capture: ((code: string) => void) | null = null;

  constructor(canvas: HTMLCanvasElement, view: View) {
    this.hands = [new Hands(view), new Hands(view)];
    listenToKeys(this);
    listenToPointers(this, canvas, view);
    watchGamepads(this);
    // A key that goes up while the page isn't listening would stay down for good.
    addEventListener('blur', () => this.release());
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.release());
    document.addEventListener('visibilitychange', () => this.release());
  }

  /** Whether presses go to a robot, as opposed to a menu. */
  get isPlaying(): boolean {
    return this.obey !== null && topDialog() === undefined;
  }

  /** Starts afresh, for two people or for one. */
  share(isForTwo: boolean): void {
    this.release();
    isShared.value = isForTwo;
    if (isForTwo && device.value === 'pad' && this.padCount.value < 2) device.value = BUILT_IN_DEVICE;
  }

  release(): void {
    for (const hands of this.hands) hands.release();
  }

  /** The input of the robot in `seat` for the tick after `state`. */
  read(state: State, seat: number, person: Person = 0): Input {
    // A room plays on behind a dialog, and the mouse that works that must not swing what the robot carries.
    const input = this.isPlaying
      ? this.hands[person].read(state, seat)
      : { ...IDLE, aim: robotAt(state, seat)?.aim ?? 0 };
    const order = person === 0 ? this.tools?.nextOrder(state, seat) : undefined;
    return order ? { ...input, order } : input;
  }

  /** The action is held until `code` is lifted from that person's hands. */
  press(code: string, action: Action, person: Person = 0): void {
    this.noteTried(action, person);
    if (action === 'arcs') this.showsArcs.value = !this.showsArcs.value;
    else if (isSpeech(action)) this.speak?.(action, person);
    else if (isOrder(action)) this.obey?.(action);
    // A thumb's portal buttons always shoot, since a finger works a tool on the level itself.
    else if (person === 1 || device.value === 'touch' || !this.tools?.press(code, action))
      this.hands[person].press(code, action);
  }

  noteTried(action: Action, person: Person): void {
    const tried = this.tried[person];
    if (!tried.value.has(action)) tried.value = new Set([...tried.value, action]);
  }
}
