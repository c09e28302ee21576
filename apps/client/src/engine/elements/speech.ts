import { toVec } from '@throughline/sim';
import { defineSounds, NOTE, triangle } from '../audio/sound.ts';
import { disc, fill, roundRect } from '../render/art/canvas.ts';
import { drawing, INK, outlined, WHITE } from '../render/art/drawing.ts';
import type { Presentation } from './shared/presentation.ts';

const SPRITES = {
  speechBubble: drawing(1.3, 1.2, (ctx) => {
    outlined(ctx, new Path2D('M-.3 -.2L-.36 -.5L.05 -.2Z'), WHITE);
    outlined(ctx, roundRect(0, 0.1, 1.1, 0.74, 0.24), WHITE);
    for (const x of [-0.26, 0, 0.26]) fill(ctx, disc(x, 0.1, 0.07), INK);
  }),
};

const SOUNDS = defineSounds({
  // A few quick syllables, as from an intercom.
  speech: {
    cooldown: 0.3,
    layers: [NOTE.a4, NOTE.d5, NOTE.b4, NOTE.e5].map((note, index) =>
      triangle(note, note * 0.94, 0.17, 0.09, { delay: 0.075 * index }),
    ),
  },
});

/** Players read it as a subtitle, so only the editor draws it. */
export const speech: Presentation<'speech'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw: (batch, { at }) => batch.draw(SPRITES.speechBubble, { at: toVec(at) }),
  isHidden: () => true,
  subtitleOf: (element, { phase }) => (phase === 'speaking' ? element : null),
  soundOfChange: (_element, { status: was }, { status: is }) =>
    is.phase === 'speaking' && was.phase !== 'speaking' ? SOUNDS.speech : null,
  editor: { hangsOnBackWall: true },
};
