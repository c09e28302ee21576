import { type GameEvent, type Level, type Scene, toVec } from '@throughline/sim';
import { cueAt, cueFrom, type PlacedCue, plainCue, strengthOfImpact } from '../audio/cue.ts';
import { isHidden, lossOf, presentationOf } from '../elements/registry.ts';

/** m/s. A crossing rises in pitch with its speed, by a fifth at this one and no more. */
const FASTEST_CROSSING = 40;

/**
 * Every path must return, so the type checker reports a type of event that has no sound. An element supplies its own.
 */
export function cueOfEvent(event: GameEvent, level: Level, scene: Scene): PlacedCue | null {
  const body = scene.bodies.find(({ id }) => 'body' in event && id === event.body);
  if ('element' in event) {
    const element = level.file.elements[event.element];
    if (element === undefined) return null;
    const { cueOfEvent, switchSounds } = presentationOf(element);
    if (event.type !== 'switch') return cueOfEvent?.(event, body) ?? null;
    if (!switchSounds || isHidden(element) || !('at' in element)) return null;
    return { ...cueAt(switchSounds[event.on ? 'on' : 'off'], toVec(element.at)), changed: event.element };
  }
  switch (event.type) {
    case 'shot': {
      const name = event.portal % 2 === 0 ? 'shotA' : 'shotB';
      return { ...cueFrom(event.refused ? 'refused' : name, body), at: event.to };
    }
    case 'crossing': {
      const cue = cueFrom('crossing', body);
      return { ...cue, pitch: cue.pitch * (1 + Math.min(1, event.exitSpeed / FASTEST_CROSSING) / 2) };
    }
    case 'loss':
      return cueAt(lossOf(event.to).sound, event.at);
    case 'denied':
      return plainCue('refused');
    case 'spawn':
      return cueFrom('dispense', body);
    case 'bounce':
    case 'land':
      return { ...cueFrom(event.type, body), strength: strengthOfImpact(event.speed / (body?.pace ?? 1)) };
    case 'clear':
    case 'jump':
    case 'grab':
    case 'drop':
    case 'throw':
    case 'escape':
      return cueFrom(event.type, body);
    case 'solved':
    case 'restart':
      return plainCue(event.type);
  }
}
