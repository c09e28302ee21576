import type { Direction } from '../settings/actions.ts';
import { actionOf, MENU_CODE } from '../settings/bindings.ts';
import { settings } from '../settings/settings.ts';
import { device } from './device.ts';
import type { InputTarget } from './input-target.ts';
import { askForLayout, learnKey } from './key-names.ts';
import { goBack, stepMenu } from './menus.ts';

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

export function listenToKeys(controls: InputTarget): void {
  void askForLayout();
  addEventListener('keydown', (event) => {
    // macOS sends no key-up for a key that is let go while Command is down.
    if (event.metaKey) controls.release();
    // Autofill sends key events that have no key.
    if (!event.code || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.shiftKey) learnKey(event.code, event.key);
    if (take(controls, event)) event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => controls.players[0].releaseCode(code));
}

/** Handles a key, and returns whether the game used it. The browser gets the others. */
function take(controls: InputTarget, { code, repeat, shiftKey, target }: KeyboardEvent): boolean {
  if (controls.capture) {
    if (!repeat) controls.capture(code);
    return true;
  }
  const action = actionOf(settings.value.keys, code);
  if (controls.isPlaying) {
    if (action === undefined && !repeat && controls.tools?.shortcut(code)) {
      device.value = 'keys';
      return true;
    }
    // Space jumps even if a button has the focus, but Enter still presses that button.
    if (action === undefined || (action === 'chat' && code === 'Enter' && target !== document.body)) return false;
    device.value = 'keys';
    if (!repeat) controls.press(code, action);
    return true;
  }
  const arrow = ARROWS[code];
  if (arrow) return !shiftKey && !movesCaret(target, arrow) && stepMenu(arrow);
  // Enter and Space stay with the menu's buttons, and letters with its fields, even if they are bound to open it.
  const isForGame = controls.onMenuAction !== null && !/Enter|Space/.test(code) && !isTextField(target);
  // The moment most worth saving is the one that has just opened the finish screen.
  if (action === 'clip' && isForGame && !repeat) controls.press(code, action);
  const isBack = code === MENU_CODE.keys || (action === 'menu' && isForGame);
  return isBack && (repeat || goBack());
}

const isTextField = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof HTMLInputElement && /^(text|password)$/.test(target.type) && !target.readOnly;

function movesCaret(target: EventTarget | null, arrow: Direction): boolean {
  if (!isTextField(target)) return false;
  if (arrow === 'left') return target.selectionEnd !== 0;
  return arrow === 'right' && target.selectionStart !== target.value.length;
}
