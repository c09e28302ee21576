import { type ElementType, type GameEvent, type Level, type Peril, type Scene, toVec } from '@throughline/sim';
import { cueAt, cueFrom, type PlacedCue, plainCue, strengthOfBlow } from './cue.ts';
import type { SoundName } from './recipes.ts';

/** m/s. A crossing rises in pitch with its speed, by a fifth at this one and no more. */
const FASTEST_CROSSING = 40;

const LOSSES: Record<Peril, SoundName> = { acid: 'splash', fizzler: 'fizzle', laser: 'burn', recall: 'recall' };

/** Logic is silent: the switch before it and the machine after it are both heard. */
const SWITCHES: Partial<Record<ElementType, { readonly on: SoundName; readonly off: SoundName }>> = {
  plate: { on: 'switchOn', off: 'switchOff' },
  button: { on: 'buttonOn', off: 'buttonOff' },
  receiver: { on: 'receiverOn', off: 'receiverOff' },
  socket: { on: 'socketOn', off: 'socketOff' },
  speedGate: { on: 'speedGateOn', off: 'buttonOff' },
};

/** The sound of an event. Every path must return, so the type checker reports a type of event that has none. */
export function cueOfEvent(event: GameEvent, level: Level, scene: Scene): PlacedCue | null {
  const from = (name: SoundName, id: number): PlacedCue => {
    const body = scene.bodies.find((body) => body.id === id);
    return body ? cueFrom(name, body) : plainCue(name);
  };
  switch (event.type) {
    case 'shot': {
      const name = event.portal % 2 === 0 ? 'shotA' : 'shotB';
      return { ...cueAt(event.refused ? 'refused' : name, event.to), pitch: from(name, event.body).pitch };
    }
    case 'crossing': {
      const cue = from('crossing', event.body);
      return { ...cue, pitch: cue.pitch * (1 + Math.min(1, event.exitSpeed / FASTEST_CROSSING) / 2) };
    }
    case 'loss':
      return cueAt(LOSSES[event.to], event.at);
    case 'denied':
      return plainCue('refused');
    case 'spawn':
      return from('dispense', event.body);
    case 'press':
    case 'pull':
    case 'link':
    case 'unlink':
    case 'dispense':
    case 'checkpoint':
      return { ...from(event.type, event.body), pitch: 1 };
    case 'bounce':
    case 'land':
      return { ...from(event.type, event.body), strength: strengthOfBlow(event.speed) };
    case 'clear':
    case 'launch':
    case 'jump':
    case 'grab':
    case 'drop':
    case 'throw':
    case 'escape':
      return from(event.type, event.body);
    case 'switch': {
      const element = level.file.elements[event.element];
      const name = element && SWITCHES[element.type]?.[event.on ? 'on' : 'off'];
      return name && 'at' in element ? { ...cueAt(name, toVec(element.at)), changed: event.element } : null;
    }
    case 'solved':
    case 'restart':
      return plainCue(event.type);
  }
}
