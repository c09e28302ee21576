import { signal } from '@preact/signals';
import type { EditEvent } from '@throughline/collab';
import type { LobbyPlayer } from '@throughline/netcode';
import type { GameEvent } from '@throughline/sim';
import type { Controls } from '../../../engine/input/controls.ts';
import type { Screen } from '../../../session/router.ts';
import type { Source } from '../../../session/source.ts';
import { ownEditor } from '../state/own-editor.ts';
import { cursorOf } from './cursor.ts';
import { EditingRoom } from './editing-room.ts';
import type { KeptCopy } from './kept-copy.ts';
import { RoomRun } from './room-run.ts';
import { SharedEditor } from './shared-editor.ts';

/** Milliseconds between two cursors that are sent. Partners' pages glide from one to the next. */
const CURSOR_MS = 60;

/** Milliseconds after a partner's press of the play-test key in which this page's is ignored, or it would undo theirs. */
const SAME_PRESS_MS = 800;

const REOPENED_LOCKED =
  'The room had closed, so it is open again, and locked. To let your partners back in, unlock it under Invite.';

/** A visit to a level that is edited together: the editor, the room, and the play-tests in between. */
export class Session implements Source {
  readonly seat = null;
  readonly seats = [];
  readonly room: EditingRoom;
  /** Null until there is a level to show. */
  readonly editor = signal<SharedEditor | null>(null);
  /** The room's play-test, while it is on the screen. */
  readonly run = signal<RoomRun | null>(null);
  /** A game that runs in this page alone. The room's play-test ends it. */
  readonly local = signal<Screen | null>(null);
  readonly showsDialog = signal(false);
  private wantsTest = false;
  /** Whether the person went back to the editor while the room couldn't be told. */
  private hasSteppedOut = false;
  private switchedAt = -Infinity;
  private cursorAt = -Infinity;
  private lastPartners: readonly LobbyPlayer[] | null = null;
  private readonly listening = new AbortController();

  constructor(
    readonly copy: KeptCopy,
    controls: Controls,
  ) {
    this.room = new EditingRoom(copy, controls, {
      onEvent: (event) => this.onEvent(event),
      onStream: (bytes) => this.run.value?.receive(bytes),
      onReopen: () => copy.wasGuarded && this.alert(REOPENED_LOCKED),
    });
    this.openEditor();
    // Typed text is no edit until its field is left.
    addEventListener('pagehide', () => this.editor.value?.commit(), { signal: this.listening.signal });
  }

  get standIn(): Source | null {
    return this.run.value?.seat ?? this.local.value?.source ?? null;
  }

  /** The others who are connected. */
  get partners(): LobbyPlayer[] {
    const { room } = this.room.seat.value ?? {};
    const isPartner = ({ seat, isConnected, isSecond }: LobbyPlayer): boolean =>
      isConnected && !isSecond && seat !== room?.seat;
    return room && this.room.isLive ? room.players.value.filter(isPartner) : [];
  }

  /** Takes everyone into a play-test, once the room has this page's edits. */
  startTest(): void {
    this.editor.value?.commit();
    this.wantsTest = performance.now() - this.switchedAt > SAME_PRESS_MS;
  }

  endTest(): void {
    if (!this.room.isLive) this.hasSteppedOut = true;
    else if (performance.now() - this.switchedAt > SAME_PRESS_MS) this.send(false);
  }

  showLocal(screen: Screen | null): void {
    this.local.value?.source?.close();
    this.local.value = screen;
  }

  update(now: number): void {
    const [{ room }, editor] = [this, this.editor.value];
    room.update(now);
    this.local.value?.source?.update(now);
    if (editor === null) return;
    editor.update();
    this.followRoom(editor);
    if (this.wantsTest && (room.isSettled || !room.isLive)) {
      this.wantsTest = false;
      this.send(true);
    }
    if (now - this.cursorAt < CURSOR_MS) return;
    this.cursorAt = now;
    room.showCursor(cursorOf(editor));
    this.noteAccess(editor);
    this.notePeople();
  }

  moment(): null {
    return null;
  }

  /** Nothing that happens in the room between play-tests is to be heard later. */
  takeEvents(): GameEvent[] {
    if (this.run.value === null) this.room.seat.value?.takeEvents();
    return [];
  }

  close(): void {
    const editor = this.editor.value;
    editor?.endDrag();
    editor?.commit();
    editor?.update();
    this.listening.abort();
    this.showLocal(null);
    this.room.close();
    if (editor === null) return;
    // It may hold this level as it was before, and must not save that over the copy.
    ownEditor.resume(editor.id.value);
    ownEditor.clipboard = editor.clipboard;
  }

  private send(isOn: boolean): void {
    this.room.seat.value?.room.send({ type: 'test', isOn });
  }

  private openEditor(): void {
    if (this.editor.value !== null || this.copy.level.isEmpty) return;
    this.editor.value = new SharedEditor(ownEditor.levelStore, this.copy);
    this.editor.value.clipboard = ownEditor.clipboard;
  }

  private onEvent(event: EditEvent): void {
    this.openEditor();
    if (event.type === 'welcome') this.hasSteppedOut = false;
    if (event.type === 'unplayable') this.alert(`A room can’t play this level. ${event.text}`);
    const { room } = this.room.seat.value ?? {};
    if (event.type !== 'test' || room === undefined || event.seat === room.seat) return;
    this.switchedAt = performance.now();
    this.tell(`${room.nameOf(event.seat)} ${event.isOn ? 'started a' : 'ended the'} play-test.`);
  }

  private followRoom(editor: SharedEditor): void {
    const seat = this.room.seat.value;
    const isOn = seat?.room.lobby.value.mode === 'test' && !this.hasSteppedOut && this.room.error.value === null;
    if (isOn && this.run.value === null) {
      this.showsDialog.value = this.wantsTest = false;
      this.showLocal(null);
      this.run.value = new RoomRun(seat, editor);
    }
    if (!isOn) this.run.value = null;
    this.run.value?.update();
  }

  /** Remembers whether the room keeps anyone out, in case it must be opened again. */
  private noteAccess({ message }: SharedEditor): void {
    const [lobby, { copy }] = [this.room.seat.value?.room.lobby.value, this];
    if (lobby === undefined || !this.room.isLive || !this.room.isSettled) return;
    const isGuarded = lobby.isLocked || lobby.hasPassword || lobby.wasKick;
    if (isGuarded === copy.wasGuarded) return;
    if (message.value === REOPENED_LOCKED) message.value = null;
    copy.takeStored();
    copy.wasGuarded = isGuarded;
    copy.save();
  }

  /** Says who has come and gone. */
  private notePeople(): void {
    const seat = this.room.seat.value;
    if (seat === null || !this.room.isLive) return;
    const { departed } = seat.notices;
    const [{ partners }, before] = [this, this.lastPartners];
    const newcomer = before && partners.find((player) => !before.some((old) => old.seat === player.seat));
    this.lastPartners = partners;
    if (newcomer) this.tell(`${newcomer.name} is here.`);
    if (departed.value === null || this.run.value !== null) return;
    this.tell(`${departed.value.name} ${departed.value.wasKicked ? 'was kicked' : 'has left'}.`);
    departed.value = null;
  }

  /** For a moment, beside the chat. */
  private tell(text: string): void {
    if (this.room.seat.value) this.room.seat.value.talk.notice.value = { text };
  }

  /** Over the level, until it is dismissed. */
  private alert(text: string): void {
    if (this.editor.value) this.editor.value.message.value = text;
  }
}
