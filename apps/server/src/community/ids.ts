import { createHash } from 'node:crypto';
import { customAlphabet } from 'nanoid';

/** The id of a profile, a level or a pack, of 48 bits. With no vowels it spells nothing, and is never a chamber's id. */
export const newId: () => string = customAlphabet('23456789bcdfghjkmnpqrstvwxyz', 10);

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('base64url');
