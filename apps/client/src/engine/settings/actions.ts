import { type Button, type Vec, vec } from '@throughline/sim';

/** On the screen, with y up. */
export const DIRECTIONS = { left: vec(-1, 0), right: vec(1, 0), up: vec(0, 1), down: vec(0, -1) } satisfies Record<
  string,
  Vec
>;
export type Direction = keyof typeof DIRECTIONS;

/** What the game does for a key, as opposed to what a robot does. */
export type MenuAction = 'swap' | 'restart' | 'menu' | 'clip';

/** The actions with which a player talks to the others. */
export const TALK_ACTIONS = ['lookHere', 'portalHere', 'countdown', 'gesture', 'chat'] as const;
export type TalkAction = (typeof TALK_ACTIONS)[number];

export const isTalkAction = (action: Action): action is TalkAction =>
  TALK_ACTIONS.some((talkAction) => talkAction === action);

export type Action = Direction | Button | MenuAction | TalkAction | 'arcs' | 'rewind';

/** In the order in which the settings list them. */
export const ACTION_NAMES: Readonly<Record<Action, string>> = {
  left: 'Left',
  right: 'Right',
  up: 'Up',
  down: 'Down',
  jump: 'Jump',
  fireA: 'First portal',
  fireB: 'Second portal',
  close: 'Close portals',
  grab: 'Grab, drop',
  throw: 'Throw',
  arcs: 'Show arc',
  swap: 'Swap robot',
  rewind: 'Rewind',
  respawn: 'Respawn',
  restart: 'Restart',
  menu: 'Menu',
  clip: 'Save clip',
  lookHere: 'Look here',
  portalHere: 'Portal here',
  countdown: '3-2-1',
  gesture: 'Gesture',
  chat: 'Chat',
};

export const ACTIONS = Object.keys(ACTION_NAMES) as readonly Action[];

export const isMenuAction = (action: Action): action is MenuAction =>
  ['swap', 'restart', 'menu', 'clip'].includes(action);
