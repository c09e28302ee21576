import { BADGES, type Element, PICKUP_RADIUS, pairEffects, toVec, vec } from '@throughline/sim';
import { cueAt } from '../audio/cue.ts';
import { arpeggio, defineSounds, NOTE, noise } from '../audio/sound.ts';
import { disc, fill, stroke } from '../render/art/canvas.ts';
import { drawing, INK, WHITE } from '../render/art/drawing.ts';
import { COLOUR, css, familyOf } from '../render/art/palette.ts';
import { burst, decoration, feedback, ripple } from '../render/art/particles.ts';
import { drawTrait, filterTraitsOf, readoutsOf } from '../render/art/portal-traits.ts';
import { drawReadout } from '../render/art/readout.ts';
import type { SpriteBatch } from '../render/art/sprite-batch.ts';
import type { Draw, Presentation } from './shared/presentation.ts';

/** No seat or signal has this colour, since any robot may take the gun. */
const GLOW = 0xbfe9ff;

const SPRITES = {
  pickupBubble: drawing(1.4, 1.4, (ctx) => {
    fill(ctx, disc(0, 0, PICKUP_RADIUS), css(COLOUR.ink, 0.75));
    stroke(ctx, disc(0, 0, PICKUP_RADIUS), INK, 0.14);
    stroke(ctx, disc(0, 0, PICKUP_RADIUS), WHITE, 0.07);
  }),
};

const SOUNDS = defineSounds({
  equip: {
    cooldown: 0.2,
    layers: [noise(1800, 3600, 0.2, 0.06), ...arpeggio([NOTE.d5, NOTE.fSharp5, NOTE.a5, NOTE.d6], 0.12, 0.3, 0.055)],
  },
});

/** Two portals on opposite walls: the passage on which a gun shows only the rules that it was given. */
const PASSAGE = { entry: 0, exit: 4, isForward: true } as const;
const BADGE_CONTEXT = { isFixed: false, keepsUpright: true, endsFaceAlike: false, levelHasKey: false };

/** Each end that the gun fires, on its own side, as a bar that is as long as the end is wide compared with the other. */
function drawEnds(batch: SpriteBatch, { fires, widths }: Element<'pickup'>): void {
  for (const [end, name] of (['a', 'b'] as const).entries()) {
    if (fires !== 'both' && fires !== name) continue;
    const [x, half] = [(2 * end - 1) * (PICKUP_RADIUS + 0.28), (0.5 * (widths[end] ?? 0)) / Math.max(2, ...widths)];
    batch.line(vec(x, -half), vec(x, half), 0.09, { tint: GLOW });
    for (const y of [-half, half]) batch.draw(end === 0 ? 'capA' : 'capB', { at: vec(x, y), size: 0.38, tint: GLOW });
  }
}

/** The badges and figures that its portals will have. */
function drawRules(batch: SpriteBatch, element: Element<'pickup'>): void {
  const effects = pairEffects(element, PASSAGE);
  const declared = BADGES.filter(({ key, showsFor }) => showsFor(effects[key], BADGE_CONTEXT));
  const badges = [...filterTraitsOf(effects), ...declared.map(({ name }) => name)];
  for (const [index, name] of badges.entries()) {
    drawTrait(batch, name, { at: vec(0.62 * (index - (badges.length - 1) / 2), 1.02), size: 0.64, tint: GLOW });
  }
  const readouts = readoutsOf(effects);
  if (readouts.length > 0) drawReadout(batch.moved(vec(0, badges.length > 0 ? 1.62 : 1.02), 0, 0.75), readouts);
}

const draw: Draw<'pickup'> = (batch, element, _status, { seconds, isRunning }) => {
  const stand = batch.moved(toVec(element.at)).faded(isRunning ? 1 : 0.4);
  if (isRunning) stand.draw('glow', { size: 3 + 0.2 * Math.sin(2 * seconds), tint: GLOW, alpha: 0.45 });
  stand.draw(isRunning ? SPRITES.pickupBubble : 'ring', { size: 1.4, tint: GLOW });
  stand.moved(vec(0, 0.05 * Math.sin(2 * seconds)), 0.35, 1.45).draw('gun');
  if (element.fires === 'none') stand.line(vec(-0.42, 0.42), vec(0.42, -0.42), 0.1, { tint: COLOUR.refused });
  drawEnds(stand, element);
  drawRules(stand, element);
};

export const pickup: Presentation<'pickup'> = {
  sprites: SPRITES,
  sounds: SOUNDS,
  draw,
  cueOfEvent: (_event, body) => cueAt(SOUNDS.equip, body?.position),
  effectsOfEvent: ({ at }, { body }) => [
    feedback(0.4, ripple(toVec(at), 3, familyOf(body).robot)),
    decoration(0.5, burst(toVec(at), 14, 1.6, familyOf(body).portals)),
  ],
  editor: { size: () => ({ width: 2.2, height: 2 * PICKUP_RADIUS }) },
};
