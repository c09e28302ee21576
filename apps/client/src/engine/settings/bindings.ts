import { ACTIONS, type Action, isTalkAction } from './actions.ts';

/** The devices whose controls can be changed. `keys` includes the mouse. */
export type BindableDevice = 'keys' | 'pad';

/**
 * The codes for each action. A key goes by its place (`KeyA`), so that the same fingers work on AZERTY, and a mouse or
 * gamepad button by its number (`Mouse0`, `Pad0`). No code has two actions.
 */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

/** Codes for one action, at most: enough for a mouse button and a key that stands in for it on a trackpad. */
export const SLOTS = 2;

/** These open the menu whatever is bound, so that nobody can lock themselves out of the settings. */
export const MENU_CODE: Readonly<Record<BindableDevice, string>> = { keys: 'Escape', pad: 'Pad9' };

export const DEFAULT_BINDINGS: Readonly<Record<BindableDevice, Bindings>> = {
  keys: {
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    up: ['KeyW', 'ArrowUp'],
    down: ['KeyS', 'ArrowDown'],
    jump: ['Space'],
    fireA: ['Mouse0', 'Digit1'],
    fireB: ['Mouse2', 'Digit2'],
    close: ['KeyB'],
    grab: ['KeyE'],
    throw: ['KeyF'],
    arcs: ['KeyT'],
    swap: ['KeyQ'],
    // The settings clear a slot with Backspace, so no player can have given it another use.
    rewind: ['ShiftLeft', 'Backspace'],
    respawn: ['KeyH'],
    restart: ['KeyR'],
    menu: ['KeyP'],
    clip: ['KeyK'],
    lookHere: ['KeyZ', 'Mouse1'],
    portalHere: ['KeyX'],
    countdown: ['KeyC'],
    gesture: ['KeyV'],
    chat: ['KeyY', 'Enter'],
  },
  // Jump and throw are on the shoulders as well, since the right thumb may be busy aiming.
  pad: {
    left: ['Pad14'],
    right: ['Pad15'],
    up: ['Pad12'],
    down: ['Pad13'],
    jump: ['Pad0', 'Pad4'],
    fireA: ['Pad6'],
    fireB: ['Pad7'],
    // Every button is taken. While this has none, a hold of the arc's button closes the portals.
    close: [],
    grab: ['Pad2'],
    throw: ['Pad1', 'Pad5'],
    arcs: ['Pad11'],
    swap: ['Pad3'],
    // While this has no button, a hold of the swap button stands for it.
    rewind: [],
    // While respawn has no button, a tap of the restart button respawns and a hold restarts.
    respawn: [],
    restart: ['Pad8'],
    menu: [],
    // The menu has a button for it.
    clip: [],
    // The "look here" button also does the next two actions, when it is pressed twice or held.
    lookHere: ['Pad10'],
    portalHere: [],
    countdown: [],
    // While this has no button, a hold of the swap button stands for it, or of "look here" if that one rewinds.
    gesture: [],
    chat: [],
  },
};

/** Keys that the browser or the system needs, and the mouse's back and forward buttons. */
const RESERVED = /^(Tab|(Control|Alt|Meta|OS)(Left|Right)|F\d+|CapsLock|ContextMenu|Unidentified|Mouse[3-9])$/;

export function canBind(device: BindableDevice, code: string): boolean {
  if (code === MENU_CODE[device]) return false;
  if (/^Pad\d\d?$/.test(code)) return device === 'pad';
  return device === 'keys' && /^[A-Z][A-Za-z\d]{1,23}$/.test(code) && !RESERVED.test(code);
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return Object.values(MENU_CODE).includes(code) ? 'menu' : ACTIONS.find((action) => bindings[action].includes(code));
}

/** A gamepad's button that does two things. It is bound to `owner`, and shared while the other action has no button. */
export interface SharedButton {
  readonly owner: Action;
  readonly tap: Action;
  readonly hold: Action;
}

const SHARED_BUTTONS: readonly SharedButton[] = [
  { owner: 'restart', tap: 'respawn', hold: 'restart' },
  { owner: 'arcs', tap: 'arcs', hold: 'close' },
];

const GESTURE_BUTTON: SharedButton = { owner: 'swap', tap: 'swap', hold: 'gesture' };

/** Only someone who plays alone can rewind, and they have no use for pings. */
const REWIND_BUTTONS: readonly SharedButton[] = [
  { owner: 'swap', tap: 'swap', hold: 'rewind' },
  { owner: 'lookHere', tap: 'lookHere', hold: 'gesture' },
];

export const sharedButtonsOf = (pad: Bindings, canRewind: boolean): SharedButton[] =>
  [...SHARED_BUTTONS, ...(canRewind && pad.rewind.length === 0 ? REWIND_BUTTONS : [GESTURE_BUTTON])].filter(
    ({ tap, hold }) => pad[tap].length === 0 || pad[hold].length === 0,
  );

/**
 * How many codes an action must keep. The menu always has its fixed one, and nobody has to respawn, close their
 * portals, rewind, save a clip or talk.
 */
export const fewestCodes = (action: Action): number =>
  ['menu', 'respawn', 'close', 'rewind', 'clip'].includes(action) || isTalkAction(action) ? 0 : 1;

/**
 * Puts `code` in one of an action's slots, or with null empties it. Whatever had that code gets the slot's old one in
 * exchange. Null if that would leave an action with nothing.
 */
export function rebind(bindings: Bindings, action: Action, slot: number, code: string | null): Bindings | null {
  const old = bindings[action][slot];
  const next = { ...bindings };
  for (const other of ACTIONS) {
    const codes: (string | null | undefined)[] = bindings[other].map((had) => (had === code ? old : had));
    if (other === action) codes[slot] = code;
    next[other] = codes.filter((kept) => typeof kept === 'string');
  }
  return ACTIONS.every((other) => next[other].length >= fewestCodes(other)) ? next : null;
}
