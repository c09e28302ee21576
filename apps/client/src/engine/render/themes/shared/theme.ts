// What a place is made of. Lengths are in metres, y points up, and colours are those of surfaces in full white light.

import type { Vec } from '@throughline/sim';
import type { Drawing } from '../../art/drawing.ts';

type Paint = Drawing['paint'];

export interface Theme {
  /** As 0xRRGGBB. Each is laid down flat, and the theme's drawings go over it. */
  readonly colours: {
    /** The ground. It is dark, since the views through portals are drawn over it. */
    readonly rock: number;
    /** The back wall: a middle tone, on which both dark outlines and pale lettering read. */
    readonly wall: number;
    /** A tile that takes portals, and one that doesn't. */
    readonly panel: number;
    readonly metal: number;
  };
  readonly light: {
    /** Tints for the light indoors and for the sky. White leaves the hour's own colours. */
    readonly ambient: number;
    readonly sky: number;
    /** The colour of the ceiling lamps. */
    readonly lamp: number;
    /** Without air, the sky is black and starry at every hour. */
    readonly hasAir: boolean;
  };
  readonly tiles: {
    /** Details on a square of side 1. Each tile takes one of the list, so repeat an entry to make it commoner. */
    readonly panel: readonly Paint[];
    readonly metal: readonly Paint[];
    /** The strip along a metal face: 4 long and repeating, with the face at y = 0.21 and its back at -0.21. */
    readonly trim: Paint;
  };
  readonly backWall: {
    /** It repeats both ways from the level's origin. Its width is a whole number of bays, so it can hold their pillars. */
    readonly pattern: Drawing;
    /** It repeats along every floor, and shows which way is down in a view that a portal has turned. */
    readonly dado: Drawing;
    /** The width of a bay: a whole number. */
    readonly bay: number;
    readonly features: readonly Feature[];
  };
  /** A ceiling lamp, at most 2 wide. Its middle is on the ceiling. */
  readonly lamp: Drawing;
  readonly props: readonly Prop[];
  readonly land: {
    /** Whether the skyline slopes like a hill, or goes in steps like roofs. */
    readonly shape: 'slopes' | 'steps';
    /** How far the skyline rises and falls away from the level. */
    readonly roughness: number;
    /** It repeats along the skyline, with its middle on the line. Below the line it fades to `colours.rock`. */
    readonly edge: Drawing;
    /** It repeats both ways through all of the ground, over `colours.rock`. Keep it faint. */
    readonly strata?: Drawing;
    /** What shines in the strata at night. It is the same size. */
    readonly lights?: Drawing;
    /** Whether it is a hull, which has a second skyline underneath with the same edge and props. */
    readonly floats?: boolean;
  };
  /** What hangs in the sky, in front of the sun and the stars. Farthest first. */
  readonly heavens?: readonly SkyPicture[];
  /** Farthest first. */
  readonly distance: readonly DistantLayer[];
  readonly weather: readonly Weather[];
}

/** A window or a mural. A few bays of each room take one of the tallest that fit, and no two the same. */
export interface Feature {
  readonly drawing: Drawing;
  /** A convex outline, counter-clockwise, through which the distance shows. The drawing is its frame, and covers its edge. */
  readonly opening?: readonly Vec[];
}

/** Things that are strewn about. None may look like something that a robot can use. */
export interface Prop {
  /** A prop stands on a floor or the skyline, hangs from a ceiling, or lies in the rock. */
  readonly on: 'floor' | 'ceiling' | 'skyline' | 'rock';
  /** Each spot takes one of these, either way round. */
  readonly drawings: readonly Drawing[];
  /** The distance between spots, and the share of them that are taken. */
  readonly pitch: number;
  readonly chance: number;
  /** On the skyline, it shines at night and is unseen by day. Give it the spots and sizes of the prop that it lights. */
  readonly glows?: boolean;
}

/** It keeps its colours and its place on the screen. Lengths are in half-heights of the screen, from its middle. */
export interface SkyPicture {
  readonly drawing: Drawing;
  readonly at: Vec;
  readonly width: number;
  readonly height: number;
  readonly angle?: number;
}

/** A strip of landscape, which repeats sideways. Its bottom is on the horizon, and its lowest row carries on downward. */
export interface DistantLayer {
  /** About 40 by 9. Leave it partly clear to let the hour's sky colour it. */
  readonly drawing: Drawing;
  /** From 0, which is fixed to the level, to 1, which is too far away to move on the screen. */
  readonly depth: number;
  /** How far its bottom is above the horizon. A layer that is lifted, such as cloud, doesn't carry on downward. */
  readonly lift?: number;
  /** In m/s, to the right. */
  readonly drift?: number;
  /** Whether it keeps its colours at night, as lit windows do. */
  readonly glows?: boolean;
}

/** Particles that drift through the air, one to each square of side `pitch`. */
interface Weather {
  readonly drawing: Drawing;
  readonly where: 'indoors' | 'outdoors';
  readonly pitch: number;
  /** In m/s. */
  readonly velocity: Vec;
  /** How far each wanders from its path. */
  readonly sway: number;
  /** In radians a second, at most. */
  readonly spin?: number;
  readonly glows?: boolean;
}
