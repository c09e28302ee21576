import { Client, CloseCode, ErrorCode, type Room } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  GAME_VERSION,
  type Lobby,
  MESSAGE,
  REFUSAL,
  Replica,
  ROOM_TYPE,
} from '@throughline/netcode';
import type { GameEvent, Moment } from '@throughline/sim';
import type { Controls } from '../controls/controls.ts';
import type { Source } from './source.ts';

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Milliseconds without a frame after which the player is told. Prediction has stopped well before. */
const SILENCE_MS = 2000;

/** Why a player has no seat, in one sentence, and what they can do about it. */
export interface Trouble {
  readonly text: string;
  readonly remedy: 'retry' | 'reload' | 'retype' | 'none';
}

/** A seat in a room on the server. */
export class OnlineSeat implements Source {
  readonly lobby = signal<Lobby>({ chamber: 0, players: {} });
  readonly trouble = signal<Trouble | null>(null);
  /** Whether the server has stopped talking, although the connection still looks open. */
  readonly isSilent = signal(false);
  private readonly replica: Replica;
  private lastHeard = performance.now();

  /** Joins the room with this code, or with null creates one. */
  static async take(code: string | null, controls: Controls): Promise<OnlineSeat | Trouble> {
    if (code !== null && !CODE.test(code)) return noSuchRoom(code);
    const [client, options] = [new Client(location.origin), { version: GAME_VERSION }];
    try {
      return new OnlineSeat(
        await (code === null ? client.create(ROOM_TYPE, options) : client.joinById(code, options)),
        controls,
      );
    } catch (error) {
      const { code: cause, message } = error as { code?: number; message: string };
      if (cause === ErrorCode.MATCHMAKE_INVALID_ROOM_ID && code !== null) return noSuchRoom(code);
      const isRefusal = cause === REFUSAL.full || cause === REFUSAL.version;
      return {
        text: isRefusal ? message : 'The server did not answer; check that it is still running.',
        remedy: cause === REFUSAL.version ? 'reload' : 'retry',
      };
    }
  }

  private constructor(
    private readonly room: Room,
    controls: Controls,
  ) {
    const send = (bytes: Uint8Array): void => room.sendBytes(MESSAGE.stream, bytes);
    this.replica = new Replica(send, (state, seat) => controls.read(state, seat));
    // The server frees a seat as soon as its connection drops, so there is nothing for the SDK to go back to.
    room.reconnection.enabled = false;
    room.onMessage<Uint8Array>(MESSAGE.stream, (bytes) => {
      this.lastHeard = performance.now();
      this.replica.receive(bytes, this.lastHeard);
    });
    room.onStateChange((state) => {
      this.lobby.value = state.toJSON();
    });
    room.onLeave((code) => {
      this.trouble.value = troubleOnLeaving(code);
    });
  }

  get code(): string {
    return this.room.roomId;
  }

  get seat(): number | null {
    return this.replica.prediction?.seat ?? null;
  }

  get seats(): readonly number[] {
    return this.seat === null ? [] : [this.seat];
  }

  /** Asks to start the chamber again, or takes that back. It happens once everyone has asked. */
  restart(): void {
    this.room.send(MESSAGE.restart, !this.lobby.value.players[this.room.sessionId]?.wantsRestart);
  }

  update(now: number): void {
    this.isSilent.value = now - this.lastHeard > SILENCE_MS;
    if (this.trouble.value === null) this.replica.update(now);
  }

  moment(now: number): Moment | null {
    return this.replica.moment(now);
  }

  takeEvents(): GameEvent[] {
    return this.replica.takeEvents();
  }

  close(): void {
    if (this.trouble.value === null) void this.room.leave();
  }
}

function noSuchRoom(code: string): Trouble {
  if (code === '') return { text: 'This link has no room code; check that all of it was copied.', remedy: 'retype' };
  const named = code.slice(0, 2 * CODE_LENGTH);
  return { text: `There is no room with the code “${named}”; check the link, or ask for a new one.`, remedy: 'retype' };
}

function troubleOnLeaving(code: number): Trouble {
  if (code === CloseCode.SERVER_SHUTDOWN) return { text: 'The host has stopped the server.', remedy: 'none' };
  return { text: 'The connection to the room was lost.', remedy: 'retry' };
}
