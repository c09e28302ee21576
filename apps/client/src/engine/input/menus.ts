// Operates any menu with four directions, "press" and "back". It reads the page, so a menu needs no code for it.

import type { Direction } from '../settings/actions.ts';
import { nearest } from './nearest.ts';

export const topDialog = (): Element | undefined => [...document.querySelectorAll('dialog[open]')].at(-1);

function choices(): HTMLElement[] {
  const all = (topDialog() ?? document).querySelectorAll<HTMLElement>('button:enabled, input:enabled, a[href]');
  return [...all].filter((choice) => choice.getClientRects().length > 0);
}

const focusedOf = (all: readonly HTMLElement[]): HTMLElement | undefined =>
  all.find((choice) => choice === document.activeElement);

/** Moves the focus, or the slider that has it. False if there is no menu. */
export function stepMenu(direction: Direction): boolean {
  const all = choices();
  const from = focusedOf(all);
  if (from instanceof HTMLInputElement && from.type === 'range' && (direction === 'left' || direction === 'right')) {
    from[direction === 'left' ? 'stepDown' : 'stepUp']();
    from.dispatchEvent(new Event('input', { bubbles: true }));
  } else {
    const to = from ? neighbourOf(from, all, direction) : all[0];
    to?.focus();
    to?.scrollIntoView({ block: 'nearest' });
  }
  return all.length > 0;
}

function neighbourOf(from: HTMLElement, all: readonly HTMLElement[], direction: Direction): HTMLElement | undefined {
  const parts = direction === 'up' || direction === 'down' ? partsOf(all) : [all];
  const index = parts.findIndex((part) => part.includes(from));
  const others = (parts[index] ?? []).filter((choice) => choice !== from);
  const near = others[nearest(unscrolledRect(from), others.map(unscrolledRect), direction, parts.length === 1)];
  if (near || parts.length === 1) return near;
  if (direction === 'down') return parts[(index + 1) % parts.length]?.[0];
  const above = parts.at(index - 1) ?? [];
  const lastRow = above.at(-1)?.getBoundingClientRect().top ?? 0;
  return above.find((choice) => choice.getBoundingClientRect().bottom > lastRow);
}

/** Columns are read one after the other, as in a newspaper. Each is a part, and so is what lies before and after them. */
function partsOf(all: readonly HTMLElement[]): HTMLElement[][] {
  const columns = all.map((choice) => choice.closest('[data-column]'));
  const starts = [...all.keys()].filter((index) => columns[index] !== columns[index - 1]);
  return starts.map((start, part) => all.slice(start, starts[part + 1]));
}

/** Where a control would be if its dialog's list were shown whole. Hidden rows would lie behind other controls. */
function unscrolledRect(choice: HTMLElement): DOMRect {
  const { x, y, width, height } = choice.getBoundingClientRect();
  const list = topDialog()?.querySelector('[data-scrolls]');
  let shift = 0;
  if (list?.contains(choice)) shift = list.scrollTop;
  else if (list && y >= list.getBoundingClientRect().top) shift = list.scrollHeight;
  return new DOMRect(x, y + shift, width, height);
}

/** With nothing in focus, it only shows where the focus starts. */
export function pressFocused(): void {
  const all = choices();
  const focused = focusedOf(all);
  if (focused) focused.click();
  else all[0]?.focus();
}

/** Closes the top dialog. False if there is none. */
export function goBack(): boolean {
  const dialog = topDialog();
  dialog?.dispatchEvent(new Event('cancel'));
  return dialog !== undefined;
}
