import type { Element, ElementType, LossCause } from '@throughline/sim';
import { COLOUR } from '../render/art/palette.ts';
import { crumble } from '../render/art/particles.ts';
import { acid } from './acid.ts';
import { all } from './all.ts';
import { any } from './any.ts';
import { ball } from './ball.ts';
import { bridge } from './bridge.ts';
import { button } from './button.ts';
import { checkpoint } from './checkpoint.ts';
import { counter } from './counter.ts';
import { cube } from './cube.ts';
import { delay } from './delay.ts';
import { dispenser } from './dispenser.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { fizzler } from './fizzler.ts';
import { frame } from './frame.ts';
import { hinge } from './hinge.ts';
import { key } from './key.ts';
import { lamp } from './lamp.ts';
import { laser } from './laser.ts';
import { latch } from './latch.ts';
import { launcher } from './launcher.ts';
import { mirror } from './mirror.ts';
import { not } from './not.ts';
import { one } from './one.ts';
import { pair } from './pair.ts';
import { panel } from './panel.ts';
import { pickup } from './pickup.ts';
import { plank } from './plank.ts';
import { plate } from './plate.ts';
import { platform } from './platform.ts';
import { receiver } from './receiver.ts';
import { rod } from './rod.ts';
import type { Loss, Presentation, PresentationParts } from './shared/presentation.ts';
import { sign } from './sign.ts';
import { socket } from './socket.ts';
import { spawn } from './spawn.ts';
import { speech } from './speech.ts';
import { speedGate } from './speed-gate.ts';
import { spring } from './spring.ts';
import { veil } from './veil.ts';
import { wind } from './wind.ts';
import { zone } from './zone.ts';

/** Every type of element, under the name that level files give it. The type checker reports one that is missing. */
export const PRESENTATIONS: { readonly [Type in ElementType]: Presentation<Type> } = {
  acid,
  all,
  any,
  ball,
  bridge,
  button,
  checkpoint,
  counter,
  cube,
  delay,
  dispenser,
  door,
  exit,
  fizzler,
  frame,
  hinge,
  key,
  lamp,
  laser,
  latch,
  launcher,
  mirror,
  not,
  one,
  pair,
  panel,
  pickup,
  plank,
  plate,
  platform,
  receiver,
  rod,
  sign,
  socket,
  spawn,
  speech,
  speedGate,
  spring,
  veil,
  wind,
  zone,
};

export const presentationOf = ({ type }: Pick<Element, 'type'>): PresentationParts<ElementType> =>
  PRESENTATIONS[type] as PresentationParts<ElementType>;

/** Whether only the editor shows it. */
export const isHidden = (element: Element): boolean => presentationOf(element).isHidden?.(element) ?? false;

/** A player's respawn, or a dispenser taking its thing back. */
const RECALL: Loss = { sound: 'recall', tint: COLOUR.slate, animation: crumble };

export const lossOf = (cause: LossCause): Loss => (cause === 'recall' ? RECALL : PRESENTATIONS[cause].loss);
