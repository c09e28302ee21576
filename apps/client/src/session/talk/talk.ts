import { signal } from '@preact/signals';
import {
  type ChatLine,
  chatError,
  defaultName,
  type Gesture,
  type Lobby,
  MAX_CHAT_LINES,
  type Ping,
  type TalkEvent,
  type TalkRequest,
  TalkRules,
} from '@throughline/netcode';
import { distance, type Moment, type Vec } from '@throughline/sim';
import { cueAt, type PlacedCue, plainCue } from '../../engine/audio/cue.ts';
import { PING_MS, type ShownPing } from '../../engine/render/shown-ping.ts';
import { type CountdownStep, countdownStepAt } from './countdown.ts';
import { Gestures } from './gestures.ts';
import { isMuted, setMuted, speakerOf } from './mutes.ts';
import { MAYBE_LOST, NOT_CONNECTED, refusalText } from './refusals.ts';

/** Pings that one player has showing, at most: both ends of a pair, and something to look at. */
const MAX_PINGS = 3;

/** Metres within which a player's new ping takes the place of their old one. Any nearer, and they would overlap. */
const SAME_SPOT = 1.5;

/** Milliseconds after which a sound that no frame has played is dropped, as happens in a hidden tab. */
const STALE_MS = 500;

interface ShownLine extends Omit<ChatLine, 'joinedTick'> {
  readonly number: number;
  /** Whom to mute for it. Empty for this page's own. */
  readonly speaker: string;
}

/** What muting needs to know of a room. */
interface Room {
  readonly code: string;
  readonly lobby: { readonly value: Pick<Lobby, 'players'> };
}

/** Sends a request to whatever applies the `TalkRules`. Returns false if it could not be sent. */
type Send = (seat: number, request: TalkRequest) => boolean;

/** What the players of one game have said to each other, as this page knows it. Times are in milliseconds. */
export class Talk {
  readonly pings = signal<readonly ShownPing[]>([]);
  readonly gestures = new Gestures();
  readonly lines = signal<readonly ShownLine[]>([]);
  /** What is in the chat's field. A line that is refused goes back there. */
  readonly draft = signal('');
  readonly countdown = signal<CountdownStep | null>(null);
  /** The seat that started the countdown. */
  countdownSeat = 0;
  /** The latest refusal or other notice. Each is a new object, so that the same words can be shown again. */
  readonly notice = signal<{ readonly text: string } | null>(null);
  /** This page's lines of chat that the room has yet to answer, oldest first. */
  private readonly unanswered: string[] = [];
  private goTick: number | null = null;
  private lastMoment: Moment | null = null;
  private sounds: { readonly at: number; readonly cue: PlacedCue }[] = [];

  /** For people at one machine, whose game is at `tick()`. */
  static local(tick: () => number): Talk {
    const rules = new TalkRules();
    const send: Send = (seat, request) => {
      talk.receive(rules.answer(seat, request, tick()), performance.now());
      return true;
    };
    const talk = new Talk(send, () => true);
    return talk;
  }

  /** `isOwn` tells the seats whose pings are made on this page. */
  constructor(
    private readonly send: Send,
    readonly isOwn: (seat: number) => boolean,
    readonly nameOf: (seat: number) => string = defaultName,
    private readonly room?: () => Room,
  ) {}

  /** The players here whom this browser has muted. */
  get muted(): { readonly speaker: string; readonly name: string }[] {
    return Object.values(this.room?.().lobby.value.players ?? {})
      .map(({ seat, name }) => ({ speaker: this.speakerAt(seat), name }))
      .filter(({ speaker }) => isMuted(speaker));
  }

  /** Hides a player's chat and pings on this page, or shows them again. */
  mute(speaker: string, isOn: boolean): void {
    setMuted(speaker, isOn);
    this.pings.value = this.pings.value.filter(({ seat }) => !isMuted(this.speakerAt(seat)));
  }

  /** What was last drawn, which is what a player points at. */
  get moment(): Moment | null {
    return this.lastMoment;
  }

  /** The ping shows at once, and is removed if it is refused. */
  ping(seat: number, kind: Ping['kind'], at: Vec, now: number): void {
    const ping: Ping = { type: 'ping', kind, at, startTick: this.lastMoment?.after.startTick ?? 0 };
    this.show({ ...ping, seat, heardAt: now });
    if (!this.sendRequest(seat, ping)) this.withdraw(ping);
  }

  /** It shows once the room has relayed it, so that everyone sees a high five begin together. */
  gesture(seat: number, kind: Gesture['kind']): void {
    this.sendRequest(seat, { type: 'gesture', kind });
  }

  toggleCountdown(seat: number): void {
    this.sendRequest(seat, { type: 'countdown' });
  }

  /** Sends the draft. Returns false if it stays in the field, to be shortened or sent again. */
  chat(seat: number): boolean {
    const text = this.draft.value;
    const error = chatError(text);
    if (error === 'tooLong') {
      this.notice.value = { text: refusalText(error, 'chat') };
      return false;
    }
    if (error === null && !this.sendRequest(seat, { type: 'chat', text })) return false;
    if (error === null) this.unanswered.push(text);
    this.draft.value = '';
    return true;
  }

  /**
   * Puts unanswered chat back in the field. Call it once the connection has dropped, since a dead socket accepts
   * messages for seconds.
   */
  restoreUnsent(): void {
    if (this.unanswered.length === 0) return;
    this.redraft(this.unanswered.splice(0).join(' '));
    this.notice.value = { text: MAYBE_LOST };
  }

  receive(event: TalkEvent, now: number): void {
    if ((event.type === 'ping' || event.type === 'chat') && isMuted(this.speakerAt(event.seat))) return;
    if (event.type === 'ping') {
      if (!this.isOwn(event.seat)) this.show({ ...event, heardAt: now });
    } else if (event.type === 'gesture') {
      this.gestures.begin(event.seat, event.kind, now);
    } else if (event.type === 'countdown') {
      [this.goTick, this.countdownSeat] = [event.goTick, event.seat];
      if (event.goTick === null) this.notice.value = { text: `${this.nameOf(event.seat)} called off the countdown.` };
    } else if (event.type === 'chatLog') {
      this.lines.value = event.lines.map(({ joinedTick, ...line }, number) => ({
        ...line,
        number,
        speaker: this.speakerAt(line.seat, joinedTick),
      }));
    } else if (event.type === 'chat') {
      const number = (this.lines.value.at(-1)?.number ?? 0) + 1;
      const line = {
        number,
        seat: event.seat,
        name: this.nameOf(event.seat),
        text: event.text,
        speaker: this.speakerAt(event.seat),
      };
      this.lines.value = [...this.lines.value, line].slice(-MAX_CHAT_LINES);
      if (this.isOwn(event.seat)) this.unanswered.shift();
      else this.sound(now, plainCue('chat'));
    } else {
      const { reason, request } = event;
      this.notice.value = { text: refusalText(reason, request.type) };
      if (request.type === 'ping') this.withdraw(request);
      if (request.type === 'chat') this.redraft(this.unanswered.shift() ?? '');
    }
  }

  /** Call it on each frame, with what is being drawn. Returns the sounds that are due. */
  update(moment: Moment, now: number): PlacedCue[] {
    this.lastMoment = moment;
    const { tick, startTick } = moment.after;
    const isLive = (ping: ShownPing): boolean => ping.startTick === startTick && now - ping.heardAt < PING_MS;
    if (!this.pings.value.every(isLive)) this.pings.value = this.pings.value.filter(isLive);

    for (const cue of this.gestures.update(moment, now)) this.sound(now, cue);

    const countdown = this.goTick === null ? null : countdownStepAt(tick, this.goTick);
    if (countdown !== this.countdown.value && countdown !== null && countdown !== 'ready') {
      this.sound(now, plainCue(countdown === 'go' ? 'go' : 'count'));
    }
    this.countdown.value = countdown;
    return this.sounds.splice(0).flatMap(({ at, cue }) => (now - at < STALE_MS ? cue : []));
  }

  /** By default, of whoever has the seat now. */
  private speakerAt(seat: number, joinedTick?: number): string {
    const room = this.room?.();
    const since = joinedTick ?? room?.lobby.value.players[seat]?.joinedTick;
    return room && since !== undefined && !this.isOwn(seat) ? speakerOf(room.code, { seat, joinedTick: since }) : '';
  }

  private sendRequest(seat: number, request: TalkRequest): boolean {
    this.notice.value = null;
    const isSent = this.send(seat, request);
    if (!isSent) this.notice.value = { text: NOT_CONNECTED };
    return isSent;
  }

  private redraft(text: string): void {
    this.draft.value = `${this.draft.value} ${text}`.trim();
  }

  private show(ping: ShownPing): void {
    const { seat, kind, at, heardAt } = ping;
    const others = this.pings.value.filter((old) => old.seat !== seat);
    const own = this.pings.value.filter((old) => old.seat === seat && distance(old.at, at) > SAME_SPOT);
    this.pings.value = [...others, ...[...own, ping].slice(-MAX_PINGS)];
    this.sound(heardAt, cueAt(kind === 'look' ? 'lookHere' : 'portalHere', at));
  }

  private withdraw({ at }: Ping): void {
    this.pings.value = this.pings.value.filter((ping) => !this.isOwn(ping.seat) || distance(ping.at, at) > 0);
  }

  private sound(now: number, cue: PlacedCue): void {
    this.sounds = [...this.sounds.filter(({ at }) => now - at < STALE_MS), { at: now, cue }];
  }
}
