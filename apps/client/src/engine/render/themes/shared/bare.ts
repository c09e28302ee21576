import { pattern } from '../../art/drawing.ts';
import type { Theme } from './theme.ts';

const BLANK = pattern(8, 8, () => undefined);

const known = new WeakMap<Theme, Theme>();

/** A place with a plain back wall and nothing strewn about, for a diagram or an icon. It is the same object each time. */
export function bare(theme: Theme): Theme {
  const backWall = { ...theme.backWall, pattern: BLANK, dado: BLANK, features: [] };
  const stripped = known.get(theme) ?? { ...theme, backWall, props: [], weather: [] };
  known.set(theme, stripped);
  return stripped;
}
