// What is printed on a key. Bindings go by a key's place, and the letter in that place depends on the layout.

import { signal } from '@preact/signals';

type Layout = Readonly<Record<string, string>>;

const NAMES: Layout = {
  ...{ Mouse0: 'Left click', Mouse1: 'Middle click', Mouse2: 'Right click', Escape: 'Esc' },
  ...{ ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' },
  ...{ ShiftLeft: 'Left Shift', ShiftRight: 'Right Shift' },
};

/** Its punctuation. The letters are in the codes. */
const QWERTY: Layout = {
  ...{ Backquote: '`', Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\' },
  ...{ Semicolon: ';', Quote: "'", Comma: ',', Period: '.', Slash: '/', IntlBackslash: '<' },
};

/** No other common layout has any of these, so seeing one of them identifies the layout. */
const AZERTY: Layout = { KeyA: 'Q', KeyQ: 'A', KeyW: 'Z', KeyZ: 'W', Semicolon: 'M' };

const layout = signal<Layout>({});

export function keyName(code: string): string {
  const spaced = code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
  return NAMES[code] ?? layout.value[code] ?? QWERTY[code] ?? spaced;
}

/** Notes that the key at `code` types `typed`, with no modifier. */
export function learnKey(code: string, typed: string): void {
  // Digits are printed on the top row of AZERTY too, and Latin letters beside Cyrillic or Greek ones.
  if (!(code.startsWith('Key') || code in QWERTY) || !/^[\p{Script=Latin}\p{P}\p{S}]$/u.test(typed)) return;
  const capital = typed.toUpperCase();
  const name = capital.length === 1 ? capital : typed;
  if (layout.value[code] !== name)
    layout.value = { ...layout.value, ...(AZERTY[code] === name && AZERTY), [code]: name };
}

/** Only Chromium tells the layout, and only in a secure context. Elsewhere it is learnt as keys are pressed. */
export async function askForLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } };
  const typedByCode = await keyboard?.getLayoutMap?.().catch(() => null);
  typedByCode?.forEach((typed, code) => {
    learnKey(code, typed);
  });
}
