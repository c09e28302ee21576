export { Authority, type Connection, type LinkHealth } from './authority.ts';
export type { Frame } from './frame.ts';
export * from './listings.ts';
export * from './lobby.ts';
export type { LinkStats } from './meter.ts';
export { Replica } from './replica.ts';
export * from './talk/moderator.ts';
export * from './talk/remarks.ts';
