import * as z from 'zod';

/**
 * What a field means, where its type does not say. The editor moves places, turns angles and velocities, and wires the
 * rest: each of those holds the id of an element of that sort.
 */
export type Role = 'place' | 'velocity' | 'angle' | 'colour' | 'switch' | 'body' | 'frame' | 'platform';

export const ROLES = z.registry<{ role: Role }>();
