import {
  bodyOf,
  type GameEvent,
  type Level,
  type State,
  startState,
  step,
  TICK_RATE,
  type Vec,
} from '@throughline/sim';
import type { Route } from './explore.ts';
import type { TickInputs } from './timeline.ts';

const pointText = ({ x, y }: Vec): string => `(${x.toFixed(1)}, ${y.toFixed(1)})`;

/** What happens along a route, step by step, in words for the level's author. */
export function describeRoute(level: Level, start: State, route: readonly TickInputs[]): string[] {
  let state = start;
  return route.flatMap((inputs) => {
    state = step(level, state, inputs);
    return state.events.flatMap((event) => {
      const text = describeEvent(level, state, event);
      return text === null ? [] : `${(state.tick / TICK_RATE).toFixed(1)} s ${text}`;
    });
  });
}

export function describeLoneRoute(level: Level, { seat, inputs }: Route): string[] {
  const route = inputs.map((input) => Array(seat + 1).fill(input));
  return describeRoute(level, startState(level, [seat]), route);
}

function describeEvent({ file }: Level, state: State, event: GameEvent): string | null {
  const elementName = (index: number): string => file.elements[index]?.id ?? `${file.elements[index]?.type}-${index}`;
  if (event.type === 'switch') return `${elementName(event.element)} goes ${event.on ? 'on' : 'off'}`;
  if (!('body' in event)) return event.type === 'solved' ? 'the level is solved' : null;
  const body = state.bodies.find(({ id }) => id === event.body);
  const [who, where] = [body?.build.name ?? 'a thing', body && pointText(body.position)];
  switch (event.type) {
    case 'shot':
      return event.refused ? null : `${who} fires ${'ab'[event.portal % 2]} from ${where} to ${pointText(event.to)}`;
    case 'crossing':
      return `${who} comes out of ${event.pair} at ${where}, at ${event.exitSpeed.toFixed(0)} m/s`;
    case 'grab': {
      const load = state.robots.find(({ seat }) => seat === event.body)?.hold?.body;
      return `${who} picks up ${load === undefined ? 'a thing' : bodyOf(state, load).build.name} at ${where}`;
    }
    case 'jump':
    case 'drop':
    case 'throw':
      return `${who} ${event.type}s at ${where}`;
    case 'loss':
      return event.to === 'recall'
        ? `${who} is called back`
        : `${who} is lost to ${event.to} at ${pointText(event.at)}`;
    case 'launch':
    case 'link':
    case 'equip':
      return `${who} uses ${elementName(event.element)}`;
    default:
      return null;
  }
}
