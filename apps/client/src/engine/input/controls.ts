import { signal } from '@preact/signals';
import { IDLE, type Input, type State } from '@throughline/sim';
import { type Action, isMenuAction, isTalkAction, type MenuAction, type TalkAction } from '../settings/actions.ts';
import { BUILT_IN_DEVICE, device, isShared } from './device.ts';
import { watchGamepads } from './gamepads.ts';
import { GesturePicker } from './gesture-picker.ts';
import type { InputTarget, LocalPlayer } from './input-target.ts';
import { listenToKeys } from './keyboard.ts';
import { topDialog } from './menus.ts';
import { PlayerInput, type ScreenMapping } from './player-input.ts';
import { listenToPointers } from './pointers.ts';
import type { Toolbox } from './sandbox/toolbox.ts';
import { TriedActions } from './tried.ts';

/** Milliseconds with no press after which a player may have forgotten a control: longer than most pauses for thought. */
const IDLE_MS = 30_000;

/** Routes the keyboard, the mouse, touches and gamepads to the robots and the menus. */
export class Controls implements InputTarget {
  /** The actions that each player has tried so far. The HUD teaches the rest. */
  readonly tried = [new TriedActions({ isGuest: false }), new TriedActions({ isGuest: true })] as const;
  /** Whether nobody has pressed anything for a while. The HUD then shows every control again. */
  readonly isIdle = signal(false);
  /** Whether the player has asked to see predicted arcs. */
  readonly showsArcs = signal(false);
  /** How near a camera that follows is asked to be. With touch controls a chamber opens whole, until its robot runs. */
  readonly zoom = signal<'opening' | 'whole' | 'close'>('close');
  readonly gesturePickers = [new GesturePicker(), new GesturePicker()] as const;
  readonly padCount = signal(0);
  readonly players: readonly [PlayerInput, PlayerInput];
  /** The element that fills what the touch controls leave of the screen, while they are showing. */
  readonly playfield: { current: HTMLDivElement | null } = { current: null };
  /** Set while there is a game on the screen. */
  onMenuAction: ((action: MenuAction) => void) | null = null;
  /** Set while there is someone to talk to. */
  onTalkAction: ((talkAction: TalkAction, player: LocalPlayer) => void) | null = null;
  /** Set while a sandbox is on the screen. Only the first player uses the tools. */
  tools: Toolbox | null = null;
  /** Set while the settings wait for a key or a button. It gets the next one, and nothing else does. */
  capture: ((code: string) => void) | null = null;
  private idleTimer: number | undefined;

  constructor(canvas: HTMLCanvasElement, mapping: ScreenMapping) {
    this.players = [new PlayerInput(mapping), new PlayerInput(mapping)];
    listenToKeys(this);
    listenToPointers(this, canvas, mapping);
    watchGamepads(this);
    // A key that goes up while the page isn't listening would stay down for good.
    addEventListener('blur', () => this.release());
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.release());
    document.addEventListener('visibilitychange', () => this.release());
  }

  /** Whether presses go to a robot, as opposed to a menu. */
  get isPlaying(): boolean {
    return this.onMenuAction !== null && topDialog() === undefined;
  }

  get isRewinding(): boolean {
    return this.isPlaying && this.players[0].actions.includes('rewind');
  }

  /** Whether the first player is doing anything with their robot or a tool, other than aiming. */
  get isActing(): boolean {
    const [{ actions, isSteering }] = this.players;
    return (this.isPlaying && (isSteering || actions.length > 0)) || Boolean(this.tools?.hasCommands);
  }

  /** Releases everything, and sets whether two players share this machine. */
  share(isForTwo: boolean): void {
    this.release();
    this.restartIdleTimer();
    isShared.value = isForTwo;
    if (isForTwo && device.value === 'pad' && this.padCount.value < 2) device.value = BUILT_IN_DEVICE;
  }

  release(): void {
    for (const playerInput of this.players) playerInput.releaseAll();
    for (const picker of this.gesturePickers) picker.close();
  }

  /** The input of the robot in `seat` for the tick after `state`. */
  read(state: State, seat: number, lastAim: number, player: LocalPlayer = 0): Input {
    // An online game plays on behind a dialog, and using the mouse there must not swing what the robot carries.
    const input = this.isPlaying ? this.players[player].read(state, seat, lastAim) : { ...IDLE, aim: lastAim };
    const order = player === 0 ? this.tools?.nextCommand(state, seat) : undefined;
    return order ? { ...input, order } : input;
  }

  /** The action is held until that player releases `code`. */
  press(code: string, action: Action, player: LocalPlayer = 0): void {
    this.noteTried(action, player);
    if (this.gesturePickers[player].take(action)) return;
    if (action === 'arcs') this.showsArcs.value = !this.showsArcs.value;
    else if (isTalkAction(action)) this.onTalkAction?.(action, player);
    else if (isMenuAction(action)) this.onMenuAction?.(action);
    // The touch controls' portal buttons always shoot, since a finger uses a tool by touching the level.
    else if (player === 1 || device.value === 'touch' || !this.tools?.press(code, action))
      this.players[player].press(code, action);
  }

  noteTried(action: Action, player: LocalPlayer): void {
    this.tried[player].note(player === 0 ? device.peek() : 'pad', action);
    this.restartIdleTimer();
  }

  private restartIdleTimer(): void {
    this.isIdle.value = false;
    clearTimeout(this.idleTimer);
    this.idleTimer = window.setTimeout(() => {
      this.isIdle.value = true;
    }, IDLE_MS);
  }
}
