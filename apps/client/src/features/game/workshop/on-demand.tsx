// What the HUD adds for a workshop level. Its code is fetched when one is first played.

import { signal } from '@preact/signals';
import { type LevelVersion, parseWorkshopLevelId } from '@throughline/netcode';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../../session/game.ts';
import type { Router } from '../../../session/router.ts';

type Parts = typeof import('./parts.tsx');

const loaded = signal<Parts | null>(null);

/** Null for the id of any other kind of level, and until the code has come. */
function useParts(id: string): { parts: Parts; level: LevelVersion } | null {
  const level = parseWorkshopLevelId(id);
  useEffect(() => {
    if (level === null) return;
    import('./parts.tsx').then(
      (parts) => {
        loaded.value = parts;
      },
      (error) => console.warn('The workshop’s part of the HUD could not be loaded.', error),
    );
  }, [id]);
  return level && loaded.value && { parts: loaded.value, level };
}

export function WorkshopTracker({ game }: { game: Game }): JSX.Element | null {
  const { playing, score } = game;
  const found = useParts(playing.id);
  return (
    found && <found.parts.Tracker key={playing.id} level={found.level} score={score} isLatecomer={game.isLatecomer} />
  );
}

export function WorkshopActions(props: { game: Game; router: Router; choose: Game['choose'] }): JSX.Element | null {
  const { id } = props.game.playing;
  const found = useParts(id);
  return found && <found.parts.Actions key={id} level={found.level} {...props} />;
}

/** The name of a level that the room isn't playing yet. */
export function LevelName({ id, otherwise }: { id: string; otherwise: string }): JSX.Element {
  const found = useParts(id);
  return found ? <found.parts.Name level={found.level} otherwise={otherwise} /> : <span>{otherwise}</span>;
}
