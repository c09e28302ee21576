export { Authority, type Connection, type LinkHealth } from './authority.ts';
export { Budget } from './budget.ts';
export { InputSender } from './input-sender.ts';
export * from './listings.ts';
export * from './lobby.ts';
export { type StateMessage, TICKS_PER_TURN, type TicksMessage } from './messages.ts';
export type { LinkStats } from './meter.ts';
export * from './pages.ts';
export { SECRET_PATTERN } from './profile-secret.ts';
export { RateLimit } from './rate-limit.ts';
export { Replica } from './replica.ts';
export * from './rooms/editing.ts';
export * from './rooms/names.ts';
export * from './rooms/rejoining.ts';
export * from './rooms/requests.ts';
export { SERVER_HEADER } from './server-header.ts';
export { SpectatorReplica } from './spectator/spectator-replica.ts';
export type { SpectatorConnection, SpectatorStream } from './spectator/spectator-stream.ts';
export {
  type ChatLine,
  type Gesture,
  MAX_CHAT_LINES,
  type Ping,
  readTalkEvent,
  type TalkEvent,
  type TalkRefusal,
  type TalkRequest,
  writeTalkEvent,
} from './talk/messages.ts';
export * from './talk/rules.ts';
export type { TickInputs } from './tick-inputs.ts';
export { readServerMessage, readWith, writeClientMessage } from './wire.ts';
export * from './workshop-level-id.ts';
