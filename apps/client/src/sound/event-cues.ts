import { type GameEvent, type Level, type Scene, toVec } from '@throughline/sim';
import { cueAt, cueFrom, type PlacedCue, plainCue, strengthOfBlow } from './cue.ts';
import type { SoundName } from './recipes.ts';

/** m/s. A crossing rises in pitch with its speed, by a fifth at this one and no more. */
const FASTEST_CROSSING = 40;

/** The sound of an event. Every path must return one, so the type checker reports a type of event that has none. */
export function cueOfEvent(event: GameEvent, level: Level, scene: Scene): PlacedCue {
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
      return cueAt('escape', level, event.at);
    case 'denied':
      return plainCue('refused');
    case 'spawn':
    case 'clear':
    case 'press':
    case 'pull':
    case 'link':
    case 'unlink':
    case 'launch':
    case 'dispense':
    case 'checkpoint':
      return from('switchOn', event.body);
    case 'bounce':
    case 'land':
      return { ...from('land', event.body), strength: strengthOfBlow(event.speed) };
    case 'jump':
    case 'grab':
    case 'drop':
    case 'throw':
    case 'escape':
      return from(event.type, event.body);
    case 'switch': {
      const [name, element] = [event.on ? 'switchOn' : 'switchOff', level.file.elements[event.element]] as const;
      return element && 'at' in element ? cueAt(name, toVec(element.at)) : plainCue(name);
    }
    case 'solved':
    case 'restart':
      return plainCue(event.type);
  }
}
