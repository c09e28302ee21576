import { ServerError } from '@colyseus/core';
import { KICKED, REFUSAL } from '@throughline/netcode';
import type { SavedAccess } from '../saved/format.ts';
import type { ClientIdentity, JoinRequest } from './join-request.ts';
import type { LobbyState } from './lobby-state.ts';
import { isBlank, Password } from './password.ts';
import type { Seats } from './seats/seats.ts';
import type { Spectators } from './spectators.ts';

/** Tokens that a room remembers of each kind: far more than a real one meets. Past it, the oldest is forgotten. */
const MAX_REMEMBERED = 1000;

/** Who may come into one room, to play or to watch. */
export class RoomAccess {
  private password: Password | null = null;
  /** The reconnect tokens of those who gave the password, or were here when it was set. */
  private readonly trusted = new Set<string>();
  /** Reconnect tokens and browser tokens. Never addresses, since a classroom shares one. */
  private readonly banned = new Set<string>();

  constructor(
    private readonly lobby: Pick<LobbyState, 'isPublic' | 'isLocked' | 'hasPassword'>,
    private readonly seats: Seats,
    private readonly spectators: Spectators,
    /** Called as soon as who may come in has changed. */
    private readonly onChange: () => void,
  ) {}

  /** Throws a `ServerError` if the client may not come in. */
  async admit(request: JoinRequest, address: string): Promise<void> {
    const { identity, isSpectator, password } = request;
    const token = identity.reconnectToken;
    if (token && this.seats.reconnectTokens.includes(token)) return;
    if (this.isBanned(identity)) throw new ServerError(REFUSAL.kicked, KICKED);
    if (this.seats.isHeldFor(request)) return;
    if (this.lobby.isLocked && !(isSpectator && token && this.spectators.reconnectTokens.includes(token))) {
      throw new ServerError(REFUSAL.locked, 'This room is locked; ask its host to unlock it.');
    }
    if (this.password === null || (token && this.trusted.has(token))) return;
    await this.password.check(password, address);
    remember(this.trusted, token);
  }

  isBanned({ reconnectToken, browserToken }: ClientIdentity): boolean {
    return [reconnectToken, browserToken].some((token) => token !== undefined && this.banned.has(token));
  }

  /** Refuses every client that has one of these tokens, for as long as the room lasts. */
  ban({ reconnectToken, browserToken }: ClientIdentity): void {
    for (const token of [reconnectToken, browserToken]) remember(this.banned, token);
    this.onChange();
  }

  set(rule: 'isPublic' | 'isLocked', isOn: boolean): void {
    if (this.lobby[rule] === isOn) return;
    this.lobby[rule] = isOn;
    this.onChange();
  }

  /** A blank password removes the password. */
  setPassword(typed: string): void {
    if (isBlank(typed) && this.password === null) return;
    this.password = isBlank(typed) ? null : Password.of(typed);
    this.lobby.hasPassword = this.password !== null;
    this.trusted.clear();
    for (const token of [...this.spectators.reconnectTokens, ...this.seats.reconnectTokens])
      remember(this.trusted, token);
    this.onChange();
  }

  /** The rules as they are at the call. */
  async save(): Promise<SavedAccess> {
    const { isPublic, isLocked } = this.lobby;
    const [trusted, banned] = [[...this.trusted], [...this.banned]];
    return { isPublic, isLocked, trusted, banned, password: (await this.password?.save()) ?? null };
  }

  restore({ isPublic, isLocked, password, trusted, banned }: SavedAccess): void {
    this.password = password && Password.restore(password);
    Object.assign(this.lobby, { isPublic, isLocked, hasPassword: password !== null });
    for (const token of trusted) remember(this.trusted, token);
    for (const token of banned) remember(this.banned, token);
  }
}

function remember(tokens: Set<string>, token: string | undefined): void {
  if (token !== undefined) tokens.add(token);
  const [oldest = ''] = tokens;
  if (tokens.size > MAX_REMEMBERED) tokens.delete(oldest);
}
