// The game's own renderer, for the server's link previews. Only the two ends are replaced: the atlas is painted as SVG
// instead of on a canvas, and the triangles are filled here instead of by WebGL. So no look is written twice.

import type * as contract from './contract.ts';
import { SvgCanvas } from './svg-canvas.ts';
import { SvgPath } from './svg-path.ts';

export const drawInSoftware: typeof contract.drawInSoftware = async (picture, renderSvg) => {
  Object.assign(globalThis, { Path2D: SvgPath, document: { createElement: () => new SvgCanvas() } });
  // Some of the art makes its paths as it loads.
  const { drawPicture } = await import('./draw-picture.ts');
  return drawPicture(picture, (atlas) => renderSvg((atlas as unknown as SvgCanvas).toSvg()));
};
