// What the client needs to know about a type of element: how it looks, how it sounds, and how the editor handles it.

import type {
  Box,
  Element,
  ElementStatus,
  ElementType,
  GameEvent,
  Level,
  LossCause,
  Scene,
  SceneBody,
  SceneRobot,
  Segment,
  Vec,
} from '@throughline/sim';
import type { PlacedCue } from '../../audio/cue.ts';
import type { SoundRef } from '../../audio/shared-sounds.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Canvas2D } from '../../render/art/canvas.ts';
import type { Decal } from '../../render/art/decal.ts';
import type { Drawing } from '../../render/art/drawing.ts';
import type { Glyph } from '../../render/art/glyphs.ts';
import type { Light, Silhouette } from '../../render/art/lights.ts';
import type { Animation, Effect } from '../../render/art/particles.ts';
import type { SpriteBatch } from '../../render/art/sprite-batch.ts';
import type { Timer } from './timer.ts';

/** The shape and pose of a body. */
export type Thing = Pick<SceneBody, 'kind' | 'position' | 'angle' | 'size' | 'aspect' | 'mirrored'>;

export interface DrawContext {
  readonly level: Level;
  readonly scene: Scene;
  /** The element's place in the level's list. */
  readonly index: number;
  /** The time for decorative animation. Reduced motion stops it. */
  readonly seconds: number;
  /** Whether this is for the editor, which shows what players can't see. */
  readonly showsCircuit: boolean;
  /** Which elements are switches that are on. */
  readonly signals: readonly boolean[];
  /** Whether any of the element's inputs is on. */
  readonly powered: boolean;
  /** Whether it is powered, or has no inputs to wait for. */
  readonly isRunning: boolean;
  /** Where its two ends are, if it is a joint. */
  readonly ends: readonly Vec[];
  /** Draws any body but a robot. */
  drawThing(batch: SpriteBatch, thing: Thing): void;
}

export type Draw<Type extends ElementType> = (
  batch: SpriteBatch,
  element: Element<Type>,
  status: ElementStatus<Type>,
  context: DrawContext,
) => void;

/** Null unless the element is counting down at `tick`. */
export type TimerOf<Type extends ElementType> = (
  element: Element<Type>,
  status: ElementStatus<Type>,
  tick: number,
) => Timer | null;

/** An element's state in one scene. */
export interface Sample<Type extends ElementType = ElementType> {
  readonly status: ElementStatus<Type>;
  readonly tick: number;
  readonly isRunning: boolean;
}

type SoundBetween<Type extends ElementType> = (
  element: Element<Type>,
  was: Sample<Type>,
  is: Sample<Type>,
) => SoundRef | null;

/** A `soundOfChange` for a machine that is heard to start and to stop. */
export const powerSounds =
  (on: SoundRef, off: SoundRef): SoundBetween<ElementType> =>
  (_element, was, is) =>
    was.isRunning === is.isRunning ? null : is.isRunning ? on : off;

/** An event between an element and a body, such as a press. */
type ElementEvent = Extract<GameEvent, { readonly element: number; readonly body: number }>;

/** What the grab key would do, and where to say so. */
export interface Prompt {
  readonly at: Vec;
  readonly words: Glyph[];
}

/** A line of plain text that is shown over the game. */
export interface Subtitle {
  readonly text: string;
  readonly speaker?: string | undefined;
}

/** How the loss of a body looks and sounds. */
export interface Loss {
  readonly sound: SoundRef;
  readonly tint: number;
  animation(at: Vec, size: number, tint: number): Animation;
}

/** A type of element supplies only the parts that apply to it. */
export interface PresentationParts<Type extends ElementType> {
  /** The sprites that only this type draws. Listing them here puts them in the atlas. */
  readonly sprites?: Readonly<Record<string, Drawing>>;
  readonly draw?: Draw<Type>;
  /** Whether only the editor draws it. Players then get no ripple or sound from its signal either. */
  isHidden?(element: Element<Type>): boolean;
  /** It is drawn under (negative) or over (positive) other elements, whatever their order in the level's file. */
  readonly depth?: number;
  /** Draws what belongs to all the elements of this type together, once a frame and behind every element. */
  drawBehind?(batch: SpriteBatch, level: Level, scene: Scene): void;
  /** Draws the tag over a robot that carries the cable of the element at `index`. */
  drawCableTag?(batch: SpriteBatch, level: Level, index: number): void;
  /** Whether `draw` shows its portals, so that they get none of a portal's usual look. */
  readonly drawsOwnPortals?: true;
  /** What is painted for it on the room's back wall. */
  decal?(element: Element<Type>): Decal;
  /** The light that it gives, and the shapes with which it stops light. Bodies cast their shadows without this. */
  lights?(
    element: Element<Type>,
    status: ElementStatus<Type>,
    context: Pick<DrawContext, 'level' | 'scene' | 'isRunning'>,
  ): Light[];
  shadows?(element: Element<Type>, status: ElementStatus<Type>): Silhouette[];
  effectsOfEvent?(element: Element<Type>, event: ElementEvent, level: Level, scene: Scene): Effect[];

  /** Where wires join it. By default that is its place, or just inside its wall if it is mounted. */
  wireAnchor?(element: Element<Type>): Vec;
  /** Where a switch shows the mark that its pips have. By default that is the nearest clear place to its wire's anchor. */
  markAnchor?(element: Element<Type>): Vec;
  /** The lines along which it would hide a wire, or be hidden by one. */
  wireObstacles?(element: Element<Type>, level: Level): Segment[];
  /** Where no ceiling lamp may hang. By default that is the wall that it is mounted on, if any. */
  lampObstacles?(element: Element<Type>): Box[];

  /** The sounds that only this type makes. Listing them here has their loudness tested. */
  readonly sounds?: Readonly<Record<string, Sound>>;
  /** For its signal going on and off. By convention, the first rises in pitch and the second falls. */
  readonly switchSounds?: { readonly on: SoundRef; readonly off: SoundRef };
  cueOfEvent?(event: ElementEvent, body: SceneBody | undefined): PlacedCue;
  /** For a change between two scenes that has no event. An element that flickers is heard only once. */
  readonly soundOfChange?: SoundBetween<Type>;
  /** For movement that goes on between changes. */
  readonly soundOfMotion?: SoundBetween<Type>;
  /** Its countdown, which is heard ticking. */
  readonly timerOf?: TimerOf<Type>;

  /** The controls that it gives a use to. The HUD teaches them in levels that have it. */
  readonly actions?: readonly ('grab' | 'throw')[];
  /** What it is saying, if anything. The same line must be the same object. */
  subtitleOf?(element: Element<Type>, status: ElementStatus<Type>): Subtitle | null;
  /** Shown while it is in the robot's reach. */
  prompt?(
    element: Element<Type>,
    status: ElementStatus<Type>,
    context: { readonly level: Level; readonly index: number; readonly robot: SceneRobot },
  ): Prompt;

  /** What the editor can't tell from its schema. */
  readonly editor?: {
    /** Metres, if its fields don't give its size. */
    size?(element: Element<Type>): { readonly width: number; readonly height: number };
    /** Whether it stays where it is put, however tall it is, instead of dropping to the floor. */
    readonly hangsOnBackWall?: true;
    /** Whether it does nothing until a switch is wired to it. */
    readonly needsInput?: true;
  };
}

interface BodyPresentation {
  /** The batch's origin is at the body's centre, turned and mirrored with it, and its unit is the body's size. */
  drawBody(batch: SpriteBatch, thing: Thing): void;
  /** Paints its icon for the sandbox's tools, about one unit across. */
  paintIcon(ctx: Canvas2D): void;
}

/** A type that is a body must say how to draw one, and a type that destroys bodies must say how that looks. */
export type Presentation<Type extends ElementType> = PresentationParts<Type> &
  (Type extends Thing['kind'] ? BodyPresentation : unknown) &
  (Type extends LossCause ? { readonly loss: Loss } : unknown);
