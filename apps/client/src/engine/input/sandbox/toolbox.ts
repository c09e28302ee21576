import { signal } from '@preact/signals';
import {
  type Denial,
  distance,
  type GameEvent,
  type Level,
  robotAt,
  type SandboxCommand,
  type Scene,
  type SceneBody,
  type Spawnable,
  type State,
  type Vec,
} from '@throughline/sim';
import type { Action } from '../../settings/actions.ts';
import { device } from '../device.ts';
import type { PlayerInput } from '../player-input.ts';
import { keysOf, PAINTS, type Paint, stepped, THINGS, TOOL_KEYS, TOOL_PAD, TOOLS, type Tool } from './choices.ts';
import { CommandQueue } from './command-queue.ts';
import { bodyAt, stickPoint } from './pointing.ts';
import { paintPreview, spawnPreview, type ToolPreview } from './tool-preview.ts';

/** The last frame, which is what the player is pointing at. */
interface LastFrame {
  readonly level: Level;
  readonly scene: Scene;
  readonly seat: number;
}

interface Drag {
  readonly body: number;
  /** Whether it is held in a portal's view. One held in the real room is pulled into a view, and so through the portal. */
  isInView: boolean;
  /** The place in the last drag command. */
  sent: string | null;
}

/** Metres between the point under the pointer and the one seen there, past which it must be in a portal's view. */
const SAME_PLACE = 0.01;

const inCentimetres = ({ x, y }: Vec): [number, number] => [Math.round(100 * x) / 100, Math.round(100 * y) / 100];

/** One player's tools in a sandbox. It turns their presses into commands. */
export class Toolbox {
  readonly tool = signal<Tool>('gun');
  readonly thing = signal<Spawnable>('cube');
  readonly paint = signal<Paint>('^');
  readonly isTuning = signal(false);
  /** The latest refusal. Each is a new object, so that a repeated one is shown again. */
  readonly denial = signal<{ readonly why: Denial } | null>(null);
  /** How many bodies count toward the limit. */
  readonly count = signal(0);
  readonly commands: CommandQueue;
  private lastFrame: LastFrame | null = null;
  private drag: Drag | null = null;
  private paintFrom: Vec | null = null;

  constructor(
    private readonly playerInput: PlayerInput,
    level: Level,
    seat: number,
  ) {
    this.commands = new CommandQueue(level, seat);
  }

  /** Whether the key or button is one of the tools' own. A tool's key, pressed again, steps through its choices. */
  shortcut(code: string): boolean {
    const tool = keysOf(TOOLS).find((one) => TOOL_KEYS[one] === code);
    if (code === TOOL_KEYS.tune || code === TOOL_PAD.tune) this.isTuning.value = true;
    else if (tool === this.tool.value || code === TOOL_PAD.choice) this.stepChoice();
    else if (tool) this.tool.value = tool;
    else if (code === TOOL_PAD.before) this.tool.value = stepped(TOOLS, this.tool.value, -1);
    else if (code === TOOL_PAD.after) this.tool.value = stepped(TOOLS, this.tool.value, 1);
    else return false;
    return true;
  }

  /**
   * Returns whether a tool took the press. The first portal's button uses the tool, and the second's steps through its
   * choices.
   */
  press(code: string, action: Action): boolean {
    if (this.tool.value === 'gun' || (action !== 'fireA' && action !== 'fireB')) return false;
    const at = this.point;
    if (action === 'fireB') this.stepChoice();
    else if (at && !this.drag && !this.paintFrom) this.use(code, at);
    return true;
  }

  /** Call it once for each frame. */
  follow(level: Level, scene: Scene, seat: number | null, events: readonly GameEvent[]): ToolPreview | null {
    this.lastFrame = seat === null ? null : { level, scene, seat };
    this.count.value = scene.bodies.length - scene.robots.length;
    for (const event of events)
      if (event.type === 'denied' && event.body === seat) this.denial.value = { why: event.why };

    const [tool, at] = [this.tool.value, this.point];
    if (seat === null || at === null || tool === 'gun') return null;
    if (device.value === 'touch' && !this.paintFrom) return { tool: 'none', seat, at };
    if (tool === 'spawn') return spawnPreview(level.grid, seat, this.thing.value, at);
    if (tool === 'paint') return paintPreview(level.grid, seat, this.paintFrom ?? at, at);
    return { tool, seat, at, body: this.drag ? undefined : this.targetAt(at) };
  }

  get hasCommands(): boolean {
    return !this.commands.isEmpty;
  }

  /** The command for the tick after `state`. */
  nextCommand(state: State, seat: number): SandboxCommand | undefined {
    const [{ drag }, tether] = [this, robotAt(state, seat)?.tether];
    if (drag) {
      const hasCrossed = state.bodies.some(
        ({ id, crossings }) => id === tether?.body && crossings !== tether.crossings,
      );
      if (hasCrossed && !drag.isInView && this.isPointingIntoView) {
        // It has followed the pointer through a portal, so it is taken anew on the far side.
        this.commands.push({ type: 'release' });
        Object.assign(drag, { isInView: true, sent: null });
      }
      this.pull(drag);
    }
    // A reload or a swap of robots can leave a tether that nobody holds.
    return this.commands.take(state, seat) ?? (tether && !drag ? { type: 'release' } : undefined);
  }

  private get point(): Vec | null {
    const [{ lastFrame, drag, playerInput }, tool] = [this, this.tool.value];
    if (lastFrame === null) return null;
    const wants = tool === 'paint' ? 'wall' : tool === 'spawn' || drag ? 'air' : 'body';
    const pointed = drag?.isInView === false ? playerInput.pointer : playerInput.pointedAt;
    return pointed ?? stickPoint(lastFrame.level, lastFrame.scene, lastFrame.seat, wants);
  }

  private get isPointingIntoView(): boolean {
    const { pointer, pointedAt } = this.playerInput;
    return pointer !== null && pointedAt !== null && distance(pointer, pointedAt) > SAME_PLACE;
  }

  /** Any thing, or for a drag the player's own robot too. */
  private targetAt(at: Vec): SceneBody | undefined {
    const isFair = ({ kind, id }: SceneBody): boolean =>
      kind !== 'robot' || (this.tool.value === 'drag' && id === this.lastFrame?.seat);
    return bodyAt(this.lastFrame?.scene.bodies.filter(isFair) ?? [], at);
  }

  private use(code: string, at: Vec): void {
    const [{ commands, playerInput }, tool, target] = [this, this.tool.value, this.targetAt(at)];
    if (tool === 'spawn') {
      commands.push({ type: 'spawn', thing: this.thing.value, at: inCentimetres(at) });
    } else if (tool === 'delete' && target) {
      commands.push({ type: 'delete', body: target.id });
    } else if (tool === 'drag' && target) {
      const drag: Drag = { body: target.id, isInView: this.isPointingIntoView, sent: null };
      this.drag = drag;
      playerInput.onRelease(code, () => {
        this.drag = null;
        commands.push({ type: 'release' });
      });
    } else if (tool === 'paint') {
      this.paintFrom = at;
      playerInput.onRelease(code, (isDeliberate) => {
        const [from, to] = [inCentimetres(at), inCentimetres(this.point ?? at)];
        if (isDeliberate && this.tool.value === 'paint')
          commands.push({ type: 'paint', tile: this.paint.value, from, to });
        this.paintFrom = null;
      });
    }
  }

  private pull(drag: Drag): void {
    const { point } = this;
    const to = point && inCentimetres(point);
    if (to === null || `${to}` === drag.sent) return;
    drag.sent = `${to}`;
    this.commands.push({ type: 'drag', body: drag.body, to });
  }

  private stepChoice(): void {
    if (this.tool.value === 'spawn') this.thing.value = stepped(THINGS, this.thing.value, 1);
    if (this.tool.value === 'paint') this.paint.value = stepped(PAINTS, this.paint.value, 1);
  }
}
