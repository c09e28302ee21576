import { signal } from '@preact/signals';

/** The id of the pack that the player chose their workshop level from, which says what comes next. */
export const activePack = signal<string | null>(null);
