import * as z from 'zod';
import type { Element, ElementStatus, ElementType } from '../model/element.ts';
import { acid } from './acid.ts';
import { bridge } from './bridge.ts';
import { button } from './button.ts';
import { checkpoint } from './checkpoint.ts';
import { counter } from './counter.ts';
import { dispenser } from './dispenser.ts';
import { door } from './door.ts';
import { exit } from './exit.ts';
import { fizzler } from './fizzler.ts';
import { hinge, rod, spring } from './joints.ts';
import type { ElementKind } from './kind.ts';
import { lamp } from './lamp.ts';
import { laser } from './laser.ts';
import { launcher } from './launcher.ts';
import { all, any, delay, latch, not, one } from './logic.ts';
import { pair } from './pair.ts';
import { panel } from './panel.ts';
import { pickup } from './pickup.ts';
import { plank } from './plank.ts';
import { plate } from './plate.ts';
import { platform } from './platform.ts';
import { frame } from './portal-frame.ts';
import { receiver } from './receiver.ts';
import { sign } from './sign.ts';
import { socket } from './socket.ts';
import { spawn } from './spawn.ts';
import { speech } from './speech.ts';
import { speedGate } from './speed-gate.ts';
import { ball, cube, key, mirror } from './things.ts';
import { veil } from './veil.ts';
import { wind } from './wind.ts';
import { zone } from './zone.ts';

/** Every type of element, under the name that level files give it. */
export const KINDS = {
  ...{ spawn, checkpoint, exit, sign, speech, lamp },
  ...{ cube, ball, key, mirror, plank, dispenser },
  ...{ spring, rod, hinge },
  ...{ pair, frame, panel, pickup },
  ...{ plate, button, receiver, socket, speedGate, zone },
  ...{ all, any, one, not, latch, delay, counter },
  ...{ door, platform, bridge, laser, launcher, wind },
  ...{ veil, fizzler, acid },
};

declare module '../model/element.ts' {
  interface ElementRegistry {
    readonly kinds: typeof KINDS;
  }
}

type Schema = (typeof KINDS)[ElementType]['schema'];

export const elementSchema = z.discriminatedUnion(
  'type',
  Object.values(KINDS).map((kind) => kind.schema) as [Schema, ...Schema[]],
);

export function kindOf({ type }: Pick<Element, 'type'>): ElementKind<Element, ElementStatus> {
  return KINDS[type];
}
