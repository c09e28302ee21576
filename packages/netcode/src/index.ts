export { Authority, type Connection } from './authority.ts';
export * from './lobby.ts';
export { Replica } from './replica.ts';
