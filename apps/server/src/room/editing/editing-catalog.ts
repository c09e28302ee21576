import type { Playable } from '@throughline/campaign';
import { CUSTOM_LEVEL } from '@throughline/netcode';
import { type Level, loadLevel } from '@throughline/sim';
import { LevelCatalog } from '../../levels/level-catalog.ts';

/** Where the robots stand between play-tests. Only watchers see it. The game runs on, since seats and talk keep its time. */
export const BETWEEN_TESTS: Level = loadLevel({
  format: 1,
  name: 'Being edited',
  goal: 'The players are in the editor. You will see their next play-test.',
  rows: ['#'.repeat(16), ...Array(6).fill(`#${'.'.repeat(14)}#`), '#'.repeat(16)],
  elements: [...[2.5, 4.5, 6.5, 8.5].map((x) => ({ type: 'spawn', at: [x, 1.6] })), { type: 'exit', at: [13, 2.5] }],
});

/** A room that edits a level can play nothing else, so its only vote is for a restart. */
export class EditingCatalog extends LevelCatalog {
  level = BETWEEN_TESTS;

  /** `documentId` is a secret of those who have edited the level. */
  constructor(readonly documentId: string) {
    super([], {});
  }

  override find(id: string | undefined): Playable | undefined {
    return id === CUSTOM_LEVEL ? { id, level: this.level } : undefined;
  }
}
