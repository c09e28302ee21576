import { CHAMBERS, CHAPTERS, isChamber, type Playable, playersOf } from '@throughline/campaign';
import { isCustomLevel } from '@throughline/netcode';

/** One stop of the picker: a chapter, or the levels of one kind that have no par. */
export interface Page {
  readonly title: string;
  /** A chapter's, counted from 1. */
  readonly number: number | null;
  readonly place: string;
  readonly footer: string;
  readonly playables: readonly Playable[];
}

/** The pages that have any of these levels. */
export function pagesOf(playables: readonly Playable[]): Page[] {
  const extras = playables.filter((one) => !isChamber(one));
  const chapters = CHAPTERS.map(({ title, place, chambers, isAfterEnding }, index) => ({
    title,
    number: index + 1,
    place: `${chambers.some((one) => playersOf(one) > 1) ? 'Co-op' : 'Solo'} · ${place}`,
    footer: isAfterEnding
      ? 'These come after the ending, and are very hard.'
      : 'Each chamber has two stars: match par in time, and in portals.',
    playables: chambers.filter((chamber) => playables.includes(chamber)),
  }));
  const sandboxes = {
    title: 'Sandbox',
    number: null,
    place: 'Free play, off the route',
    footer: 'Spawn, drag, paint and tune. For company, create a room and pick one there.',
    playables: extras.filter(({ id }) => !isCustomLevel(id)),
  };
  const custom = {
    title: 'Custom',
    number: null,
    place: 'On this server',
    footer: 'These come from this room and from its server’s host.',
    playables: extras.filter(({ id }) => isCustomLevel(id)),
  };
  return [...chapters, sandboxes, custom].filter((page) => page.playables.length > 0);
}

const THEMES_ON_ROUTE = new Set(CHAMBERS.map(({ level }) => level.file.theme));

/** The level whose place and hour stand for a page: one in a place that no chapter has, or else its middle one. */
export function sampleOf({ playables }: Page): Playable {
  const offRoute = playables.find(({ level }) => !THEMES_ON_ROUTE.has(level.file.theme));
  return offRoute ?? (playables[Math.floor(playables.length / 2)] as Playable);
}
