import { signal } from '@preact/signals';
import {
  BUTTON,
  type Button,
  DOWN,
  type Input,
  inputFrom,
  robotAt,
  type State,
  sub,
  type Vec,
  vec,
} from '@throughline/sim';
import { type Action, BINDINGS, isOrder, type Order } from './bindings.ts';

/** Presses that can wait for a tick. More would be from a time when the game stood still. */
const MAX_WAITING_PRESSES = 8;

/** Keyboard and mouse, read as one `Input` a tick. */
export class Controls {
  /** What the player has tried so far. The HUD teaches the rest. */
  readonly tried = signal<ReadonlySet<Action>>(new Set());
  /** Whether the player has asked to see predicted arcs. */
  readonly showsArcs = signal(false);
  /** Set while there is a game on the screen. Without it, keys are left to the page. */
  obey: ((order: Order) => void) | null = null;
  private readonly down = new Set<string>();
  /** Each keeps the pointer's place, so that a shot goes where the click was, however slowly frames come. */
  private presses: { readonly action: Action; readonly pointer: Vec | null }[] = [];
  private pointer: Vec | null = null;

  /** `pointAt` finds the point of the level under the pointer. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly pointAt: (pointer: Vec) => Vec | null,
  ) {
    addEventListener('keydown', (event) => this.onKey(event));
    addEventListener('keyup', ({ code }) => this.down.delete(code));
    addEventListener('mousemove', (event) => this.follow(event));
    // Pointer events would miss a second button pressed while the first is down.
    canvas.addEventListener('mousedown', (event) => {
      this.follow(event);
      if (this.obey) this.press(`Mouse${event.button}`);
    });
    addEventListener('mouseup', ({ button }) => this.down.delete(`Mouse${button}`));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // A key that goes up while the page isn't listening would stay down for good.
    addEventListener('blur', () => this.release());
    addEventListener('contextmenu', (event) => event.defaultPrevented || this.release());
  }

  release(): void {
    this.down.clear();
    this.presses = [];
  }

  /** The input of the robot in `seat` for the tick after `state`. */
  read(state: State, seat: number): Input {
    const body = state.bodies.find(({ id }) => id === seat);
    const press = this.presses.shift();
    const held = [...this.down].flatMap((code) => BINDINGS[code] ?? []);
    // A tap that was over before this tick still counts for one.
    if (press) held.push(press.action);
    const axis = (less: Action, more: Action): number => Number(held.includes(more)) - Number(held.includes(less));
    // Up walks only on a wall. On a floor, people expect it to jump.
    const buttons = (actions: readonly Action[]): Button[] =>
      actions.map((action) => (action === 'up' && body?.down === DOWN ? 'jump' : action)).filter(isButton);
    const pointer = press?.pointer ?? this.pointer;
    const target = pointer && this.pointAt(pointer);
    return inputFrom(
      {
        move: vec(axis('left', 'right'), body?.down === DOWN ? 0 : axis('down', 'up')),
        aim: target && body ? sub(target, body.position) : undefined,
        held: buttons(held),
        pressed: buttons(press ? [press.action] : []),
      },
      robotAt(state, seat)?.aim ?? 0,
    );
  }

  private follow({ clientX, clientY }: MouseEvent): void {
    this.pointer = vec(clientX, clientY);
  }

  private onKey(event: KeyboardEvent): void {
    const action = BINDINGS[event.code];
    if (!this.obey || !action || event.ctrlKey || event.metaKey || event.altKey) return;
    // An open dialog gets the keys. Otherwise Space jumps even if a button has the focus, and Enter presses that.
    if (action !== 'menu' && document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) this.press(event.code);
  }

  private press(code: string): void {
    const action = BINDINGS[code];
    if (action === undefined) return;
    if (!this.tried.value.has(action)) this.tried.value = new Set([...this.tried.value, action]);
    if (action === 'arcs') {
      this.showsArcs.value = !this.showsArcs.value;
      return;
    }
    if (isOrder(action)) {
      this.obey?.(action);
      return;
    }
    this.down.add(code);
    if (this.presses.length < MAX_WAITING_PRESSES) this.presses.push({ action, pointer: this.pointer });
  }
}

const isButton = (action: Action): action is Button => action in BUTTON;
