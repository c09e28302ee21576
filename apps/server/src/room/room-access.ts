import { ServerError } from '@colyseus/core';
import { KICKED, REFUSAL } from '@throughline/netcode';
import type { JoinRequest, Visitor } from './join-request.ts';
import type { LobbyState } from './lobby-state.ts';
import { isBlank, Password } from './password.ts';
import type { Seats } from './seats.ts';
import type { Spectators } from './spectators.ts';

/** Tokens that a room remembers of each kind: far more than a real one meets. Past it, the oldest is forgotten. */
const MAX_REMEMBERED = 1000;

/** Who may come into one room, to play or to watch. */
export class RoomAccess {
  private password: Password | null = null;
  /** The passes of those who gave the password, or were here when it was set. */
  private readonly trusted = new Set<string>();
  /** Passes and browsers. Never addresses, since a classroom shares one. */
  private readonly kicked = new Set<string>();

  constructor(
    private readonly lobby: Pick<LobbyState, 'isPublic' | 'isLocked' | 'hasPassword'>,
    private readonly seats: Seats,
    private readonly spectators: Spectators,
    /** Called as soon as who may come in has changed. */
    private readonly onChange: () => void,
  ) {}

  /** Throws the refusal of someone who may not come in. */
  async admit(request: JoinRequest, address: string): Promise<void> {
    const { visitor, isWatcher, password } = request;
    const { pass } = visitor;
    if (pass && this.seats.passes.includes(pass)) return;
    if (this.hasKicked(visitor)) throw new ServerError(REFUSAL.kicked, KICKED);
    if (this.seats.isHeldFor(request)) return;
    if (this.lobby.isLocked && !(isWatcher && pass && this.spectators.passes.includes(pass))) {
      throw new ServerError(REFUSAL.locked, 'This room is locked; ask its host to unlock it.');
    }
    if (this.password === null || (pass && this.trusted.has(pass))) return;
    await this.password.check(password, address);
    remember(this.trusted, pass);
  }

  hasKicked({ pass, browser }: Visitor): boolean {
    return [pass, browser].some((token) => token !== undefined && this.kicked.has(token));
  }

  /** Puts out every tab that has one of these tokens, and keeps it out for as long as the room lasts. */
  bar({ pass, browser }: Visitor): void {
    for (const token of [pass, browser]) remember(this.kicked, token);
    this.seats.kick((_, visitor) => this.hasKicked(visitor));
    this.spectators.kick((_, visitor) => this.hasKicked(visitor));
    this.onChange();
  }

  set(rule: 'isPublic' | 'isLocked', isOn: boolean): void {
    if (this.lobby[rule] === isOn) return;
    this.lobby[rule] = isOn;
    this.onChange();
  }

  /** A blank one takes it off. */
  setPassword(typed: string): void {
    if (isBlank(typed) && this.password === null) return;
    this.password = isBlank(typed) ? null : new Password(typed);
    this.lobby.hasPassword = this.password !== null;
    this.trusted.clear();
    for (const pass of [...this.spectators.passes, ...this.seats.passes]) remember(this.trusted, pass);
    this.onChange();
  }
}

function remember(tokens: Set<string>, token: string | undefined): void {
  if (token !== undefined) tokens.add(token);
  const [oldest = ''] = tokens;
  if (tokens.size > MAX_REMEMBERED) tokens.delete(oldest);
}
