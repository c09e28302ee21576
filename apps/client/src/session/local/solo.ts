import { signal } from '@preact/signals';
import type { Playable } from '@throughline/campaign';
import { type Input, type State, TICK_RATE } from '@throughline/sim';
import type { ShownEcho } from '../../engine/render/shown-echo.ts';
import { settings } from '../../engine/settings/settings.ts';
import { type EchoPrompt, echoPromptOf } from './echo-lesson.ts';
import { EchoTimeline } from './echo-timeline.ts';
import { OfflineGame } from './offline-game.ts';
import { echoesOf, type Recent, type TimeFlow, type TimelineView, timelineViewOf } from './timeline-view.ts';

/** A rewind starts at the game's own speed, so that a tap is precise. It doubles after each of these ticks, up to `most`. */
const REWIND_SPEED = { doublingTicks: TICK_RATE, most: 16 };

/**
 * One person steers every robot in turn, and can run time back. A robot that is not being steered repeats its recording
 * as an echo. Without one it stands still, and keeps hold of what it carries.
 */
export class Solo extends OfflineGame {
  readonly kind = 'solo';
  seat = 0;
  readonly timelineView = signal<TimelineView | null>(null);
  readonly echoPrompt = signal<EchoPrompt | null>(null);
  private timeline = new EchoTimeline(this.playing.level, this.state, this.step);
  private flow: TimeFlow = 'running';
  /** Ticks for which the rewind key has been held. */
  private rewindTicks = 0;
  private readonly recent: Recent = { rewoundTo: Infinity, echoEnd: -Infinity };

  override choose(playing: Playable): void {
    this.seat = 0;
    super.choose(playing);
  }

  get canSwap(): boolean {
    return this.state.robots.length > 1;
  }

  swap(): void {
    const { robots } = this.state;
    this.seat = (robots.find(({ seat }) => seat > this.seat) ?? robots[0])?.seat ?? this.seat;
  }

  get timeRate(): number {
    if (this.flow === 'running') return 1;
    const isMoving = this.flow === 'rewinding' && !this.isPaused && this.state.tick > this.timeline.earliestTick;
    return isMoving ? -this.rewindSpeed : 0;
  }

  echoes(): ShownEcho[] {
    return echoesOf(this.timeline);
  }

  protected override get speed(): number {
    return settings.peek().gameSpeed;
  }

  protected inputs(): (Input | null)[] {
    return this.timeline.inputsWith(this.seat, this.readControls());
  }

  protected override advance(): void {
    const flow = this.nextFlow();
    if (this.flow === 'rewinding' && flow !== 'rewinding') this.recorder.rewind(this.state.tick);
    [this.flow, this.rewindTicks] = [flow, flow === 'rewinding' ? this.rewindTicks + 1 : 0];
    if (flow === 'rewinding') this.rewind();
    else if (flow === 'held') this.aim();
    else this.timeline.add(this.seat, this.play(this.inputs()), this.state);
    this.updateView();
  }

  protected override resume(state: State): void {
    super.resume(state);
    this.beginTimeline();
  }

  protected override enter(playing: Playable): void {
    super.enter(playing);
    this.beginTimeline();
  }

  private beginTimeline(): void {
    [this.timeline, this.flow] = [new EchoTimeline(this.playing.level, this.state, this.step), 'running'];
    this.updateView();
  }

  private updateView(): void {
    const view = timelineViewOf(this.timeline, this.seat, this.flow, this.recent);
    for (const { role, end } of view?.tracks ?? []) if (role === 'echo') this.recent.echoEnd = end;
    this.timelineView.value = view;
    this.echoPrompt.value = echoPromptOf(this.playing, this.state, view);
  }

  private nextFlow(): TimeFlow {
    const { controls, state } = this;
    if (this.hasCommands || state.solvedTick !== null) return 'running';
    if (controls.isRewinding) return 'rewinding';
    return this.timeline.hasFuture(this.seat) && !controls.isActing ? 'held' : 'running';
  }

  private get rewindSpeed(): number {
    return Math.min(REWIND_SPEED.most, 2 ** (this.rewindTicks / REWIND_SPEED.doublingTicks));
  }

  private rewind(): void {
    // What is pressed meanwhile must not wait, and then replace the recording.
    this.readControls();
    const { state, latest } = this.timeline.rewind(Math.round(this.rewindSpeed));
    this.rewoundTicks += this.state.tick - state.tick;
    this.recent.rewoundTo = state.tick;
    this.show(state, latest);
  }

  /** While time is held, the player can line up a shot at leisure. */
  private aim(): void {
    this.show(this.state, this.inputs());
  }

  private readControls(): Input {
    return this.controls.read(this.state, this.seat, this.lastAim(this.seat));
  }
}
