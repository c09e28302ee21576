import type { Presentation } from './shared/presentation.ts';

/** It has no look or sound. The editor shows a robot standing on it. */
export const spawn: Presentation<'spawn'> = {};
