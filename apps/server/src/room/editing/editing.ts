import { setTimeout as sleep } from 'node:timers/promises';
import { type EditEvent, RefusedUpdate, RoomCopy, Upload, writeEditEvent } from '@throughline/collab';
import {
  type Authority,
  CUSTOM_LEVEL,
  type Cursor,
  type EditingRequest,
  type EditRequest,
  RateLimit,
} from '@throughline/netcode';
import { FileError, type Level, type LevelFile, loadLevel } from '@throughline/sim';
import type { Logger } from 'pino';
import { TooSlow } from '../../infra/load/watchdog.ts';
import { fitForRoom } from '../../levels/hosted-level.ts';
import type { PlayerConnection } from '../../net/player-connection.ts';
import type { LobbyState } from '../lobby-state.ts';
import type { Seat } from '../seats/seat.ts';
import type { Seats } from '../seats/seats.ts';
import type { Votes } from '../votes.ts';
import { BETWEEN_TESTS, type EditingCatalog } from './editing-catalog.ts';
import { PacedWork } from './paced-work.ts';

/** Milliseconds before an editor may send its next batch. That allows 300 kB a second, in half of `--max-messages`. */
const BATCH_MS = 50;

/** Twice what a page sends. */
const CURSOR_RATE = { count: 40, seconds: 1 };

/** The least milliseconds between the starts of two play-tests. Each sends everyone a level, and begins a replay. */
const TEST_GAP_MS = 1000;

const TOO_INTRICATE = 'It is too intricate for a room on this server.';

const TOO_HEAVY = 'Too much was moving at once for the server, so the play-test has ended.';

/** What the room knows of one connection. */
interface Editor {
  readonly seat: number;
  readonly upload: Upload;
  readonly cursorRate: RateLimit;
  stage: 'new' | 'welcome' | 'refused';
  cursor: Cursor | null;
}

interface Parts {
  readonly game: Authority;
  readonly lobby: LobbyState;
  readonly catalog: EditingCatalog;
  readonly seats: Seats;
  readonly votes: Votes;
  readonly log: Logger;
}

/**
 * Checks and relays the edits of a room's level, and runs its play-tests. The level is in memory only: every editor has
 * all of it, and the first to come back after a restart brings it along.
 */
export class Editing {
  /** How many it has accepted. */
  updates = 0;
  private readonly copy = new RoomCopy();
  private readonly editors = new WeakMap<PlayerConnection, Editor>();
  private readonly work = new PacedWork((err) => this.parts.log.error({ err }, 'Editing failed'));
  private isTestComing = false;
  private testedAt = -Infinity;
  /** The level as it was last read, until the next edit. */
  private draft: Promise<LevelFile | null> | null = null;

  constructor(private readonly parts: Parts) {
    parts.lobby.chamber = CUSTOM_LEVEL;
    this.play(BETWEEN_TESTS);
  }

  get documentId(): string {
    return this.parts.catalog.documentId;
  }

  /** The level as it is now, problems and all. Null if nobody has brought it yet, or if it can't be read in time. */
  readDraft(): Promise<LevelFile | null> {
    const { copy, work } = this;
    this.draft ??= new Promise((resolve) => {
      work.add(() => work.step(() => (copy.isEmpty ? null : copy.read())).then(resolve, () => resolve(null)));
    });
    return this.draft;
  }

  /** Takes everyone back to the editor, where they can lighten the level. */
  endHeavyTest(): void {
    this.play(BETWEEN_TESTS);
    for (const connection of this.othersThan(null)) send(connection, { type: 'unplayable', text: TOO_HEAVY });
    this.parts.log.warn('A play-test was ended, since its level was too heavy');
  }

  handle({ connection, player }: Seat, request: EditingRequest): void {
    if (connection === null || player.isSecond) return;
    const editor = this.editors.get(connection) ?? {
      seat: player.seat,
      upload: new Upload(),
      cursorRate: new RateLimit(CURSOR_RATE),
      stage: 'new',
      cursor: null,
    };
    this.editors.set(connection, editor);
    if (editor.stage === 'refused') return;
    if (request.type === 'edit') this.receive(connection, editor, request);
    else if (request.type === 'cursor') this.moveCursor(connection, editor, request.cursor);
    else if (request.isOn) this.startTest(connection, editor);
    else this.endTest(editor);
  }

  private receive(connection: PlayerConnection, editor: Editor, request: EditRequest): void {
    try {
      const message = editor.upload.add(request);
      if (message !== null) this.work.add(() => this.takeBatch(connection, editor, message));
    } catch (error) {
      this.refuse(connection, editor, error);
    }
  }

  private async takeBatch(connection: PlayerConnection, editor: Editor, message: Uint8Array | 'batch'): Promise<void> {
    // Someone who has been kicked or has dropped adds nothing. One who comes back sends it again.
    if (!this.parts.seats.connections.includes(connection) || editor.stage === 'refused') return;
    try {
      if (message !== 'batch' && editor.stage === 'new') await this.welcome(connection, editor, message);
      else if (message !== 'batch') await this.takeUpdate(connection, message);
    } catch (error) {
      this.refuse(connection, editor, error);
      return;
    }
    setTimeout(() => {
      editor.upload.allowBatch();
      if (editor.stage !== 'refused') send(connection, { type: 'ready' });
    }, BATCH_MS).unref();
  }

  private async welcome(connection: PlayerConnection, editor: Editor, vector: Uint8Array): Promise<void> {
    const missing = await this.work.step(() => this.copy.welcome(vector));
    if (editor.stage === 'refused') return;
    send(connection, { type: 'welcome', id: this.documentId, ...missing });
    editor.stage = 'welcome';
    for (const other of this.othersThan(connection)) {
      const { seat, cursor } = this.editors.get(other) as Editor;
      if (cursor) send(connection, { type: 'cursor', seat, cursor });
    }
  }

  private async takeUpdate(connection: PlayerConnection, bytes: Uint8Array): Promise<void> {
    const { copy, work } = this;
    for (const check of await work.step(() => copy.checksOf(bytes))) await work.step(check);
    const accept = await work.step(() => copy.stage(bytes));
    const update = accept();
    if (update === null) return;
    [this.updates, this.draft] = [this.updates + 1, null];
    for (const other of this.othersThan(connection)) send(other, { type: 'update', update });
  }

  private refuse(connection: PlayerConnection, editor: Editor, error: unknown): void {
    if (!(error instanceof RefusedUpdate || error instanceof TooSlow)) throw error;
    const text = error instanceof TooSlow ? `An edit was refused. ${TOO_INTRICATE}` : error.message;
    editor.stage = 'refused';
    send(connection, { type: 'refusal', text });
    this.parts.log.warn({ seat: editor.seat, cause: text }, 'An edit was refused');
  }

  private moveCursor(connection: PlayerConnection, editor: Editor, cursor: Cursor): void {
    if (!editor.cursorRate.take(this.parts.game.state.tick)) return;
    editor.cursor = cursor;
    for (const other of this.othersThan(connection)) send(other, { type: 'cursor', seat: editor.seat, cursor });
  }

  /** It waits its turn, so the level that is played has every edit that was sent before. */
  private startTest(connection: PlayerConnection, { seat }: Editor): void {
    if (this.isTestComing || this.parts.lobby.mode === 'test') return;
    this.isTestComing = true;
    this.work.add(async () => {
      await sleep(Math.max(0, this.testedAt + TEST_GAP_MS - performance.now()), undefined, { ref: false });
      const level = await this.readLevel().finally(() => {
        [this.isTestComing, this.testedAt] = [false, performance.now()];
      });
      if (typeof level === 'string') return send(connection, { type: 'unplayable', text: level });
      this.play(level);
      this.announce(seat, true);
    });
  }

  private endTest({ seat }: Editor): void {
    if (this.parts.lobby.mode !== 'test') return;
    this.play(BETWEEN_TESTS);
    this.announce(seat, false);
  }

  /** The level, or why a room can't play it. */
  private async readLevel(): Promise<Level | string> {
    try {
      const file = await this.work.step(() => this.copy.read());
      return await this.work.step(() => fitForRoom(loadLevel(file)));
    } catch (error) {
      if (error instanceof TooSlow) return TOO_INTRICATE;
      if (error instanceof FileError) return new FileError(error.problems.slice(0, 1)).message;
      throw error;
    }
  }

  private play(level: Level): void {
    const { game, lobby, catalog, votes } = this.parts;
    catalog.level = level;
    lobby.mode = level === BETWEEN_TESTS ? 'edit' : 'test';
    game.load(level);
    votes.clear();
  }

  private announce(seat: number, isOn: boolean): void {
    for (const connection of this.othersThan(null)) send(connection, { type: 'test', seat, isOn });
  }

  private othersThan(connection: PlayerConnection | null): PlayerConnection[] {
    const isEditing = (other: PlayerConnection): boolean => this.editors.get(other)?.stage === 'welcome';
    return this.parts.seats.connections.filter((other) => other !== connection && isEditing(other));
  }
}

/** A cursor that is late is of no use, so a slow reader is spared it. */
const send = (connection: PlayerConnection, event: EditEvent): void =>
  connection.sendEdit(writeEditEvent(event), event.type === 'cursor');
