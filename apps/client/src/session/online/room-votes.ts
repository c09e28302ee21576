import { chamberAfter, isChamber, type Playable } from '@throughline/campaign';
import type { LobbyPlayer } from '@throughline/netcode';
import type { RoomMatch } from './room-match.ts';
import type { SeatConnection } from './seat-connection.ts';

/** The player's part in choosing what a room plays. */
export class RoomVotes {
  constructor(
    private readonly connection: SeatConnection,
    private readonly match: RoomMatch,
  ) {}

  /** The id of the level that the player has voted for, or empty. */
  get ownVote(): string {
    return this.connection.ownPlayer?.vote ?? '';
  }

  /** The player whose vote to show. A vote that differs from this player's own comes first. */
  get proposer(): LobbyPlayer | undefined {
    const voters = this.connection.players.value.filter(({ vote }) => vote !== '');
    return voters.find(({ vote }) => vote !== this.ownVote) ?? voters[0];
  }

  /** Whether the host decides a vote for this level. A restart, and going on after a solve, need everyone. */
  isSuggestion(id: string): boolean {
    const { playing, score } = this.match;
    return id !== playing.id && !(score && isChamber(playing) && id === chamberAfter(playing)?.id);
  }

  /** Votes for a level. If the host decides it and the player is the host, the room goes there at once. */
  choose({ id }: Pick<Playable, 'id'>): void {
    this.connection.send({ type: this.connection.isInCharge && this.isSuggestion(id) ? 'pick' : 'vote', id });
  }

  /** For the level picker: the host takes the room straight there, and anyone else suggests it. */
  pick({ id }: Pick<Playable, 'id'>): void {
    this.connection.send({ type: this.connection.isInCharge ? 'pick' : 'vote', id });
  }

  /** Agrees with the `proposer`, or withdraws the player's vote if it is already for the same level. */
  answer(): void {
    const proposed = this.proposer?.vote ?? '';
    if (proposed === this.ownVote) this.connection.send({ type: 'vote', id: '' });
    else this.choose({ id: proposed });
  }
}
