import type { End } from '@throughline/sim';
import type { JSX } from 'preact';
import { css, portalColour } from '../../engine/render/art/palette.ts';

/** One end of a player's pair: a disc or a diamond, so that it reads without its colour. */
export function EndMark({ seat, end }: { seat: number; end: End }): JSX.Element {
  return <i class={`end end-${end}`} style={{ background: css(portalColour(seat, end)) }} />;
}
