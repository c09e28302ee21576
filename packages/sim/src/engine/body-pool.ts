import type { Wall } from '../level/wall.ts';
import {
  forgetBounds,
  listBodiesFrom,
  setEdge,
  setMass,
  setPolygon,
  setPose,
  setRadius,
  setShape,
} from './internals.ts';
import { type Body, CircleShape, EdgeShape, Fixture, PolygonShape, Vec2, type World } from './planck.ts';
import type { Piece } from './solver-body.ts';

/**
 * planck bodies and edges that play whichever pieces and walls the current solve needs. Every field that matters is
 * overwritten for each part, so nothing carries over, and reuse costs half as much as making them anew.
 */
export class StandIns {
  readonly ground: Body;
  private readonly bodies: Body[] = [];
  /** The two shapes that each body can wear. */
  private readonly wardrobes: Wardrobe[] = [];
  private readonly edges: Fixture[] = [];
  /** The wall that each of the first few edges plays. A key won't do: a portal cuts a face for some bodies only. */
  private walls: Wall[] = [];

  constructor(private readonly world: World) {
    this.ground = world.createBody();
    // It has no bounds to keep, but planck's solver is faster when all its bodies have one shape in memory.
    forgetBounds(this.ground);
  }

  /** Makes the world hold these pieces and no others. Returns their fixtures, in order. */
  cast(pieces: readonly Piece[]): Fixture[] {
    this.walls = [];
    listBodiesFrom(this.world, this.bodies.at(-1) ?? this.ground);
    while (this.bodies.length < pieces.length) {
      const body = this.world.createDynamicBody();
      const polygon = new PolygonShape([new Vec2(0, 0), new Vec2(1, 0), new Vec2(0, 1)]);
      body.createFixture(polygon);
      this.wardrobes.push({ polygon, circle: new CircleShape(1) });
      forgetBounds(body);
      this.bodies.push(body);
    }
    listBodiesFrom(this.world, this.bodies[pieces.length - 1] as Body);
    return pieces.map((piece, index) => dress(this.bodies[index] as Body, this.wardrobes[index] as Wardrobe, piece));
  }

  /** The edge that plays `wall`. It is not in the ground's list of fixtures, which is locked during a step. */
  edgeFor(wall: Wall): Fixture {
    const known = this.walls.indexOf(wall);
    if (known >= 0) return this.edges[known] as Fixture;
    const index = this.walls.push(wall) - 1;
    this.edges[index] ??= new Fixture(this.ground, new EdgeShape());
    const fixture = this.edges[index] as Fixture;
    const edge = fixture.getShape() as EdgeShape;
    setEdge(edge, wall.from, wall.to);
    edge.setPrevVertex(wall.before ?? undefined).setNextVertex(wall.after ?? undefined);
    return fixture;
  }
}

interface Wardrobe {
  readonly polygon: PolygonShape;
  readonly circle: CircleShape;
}

function dress(body: Body, { polygon, circle }: Wardrobe, piece: Piece): Fixture {
  const fixture = body.getFixtureList() as Fixture;
  if (piece.outline.isRound) setRadius(circle, piece.radius);
  else setPolygon(polygon, piece.outline, piece.radius);
  setShape(fixture, piece.outline.isRound ? circle : polygon);
  setPose(body, piece.position, piece.angle);
  body.setLinearVelocity(piece.velocity);
  body.setAngularVelocity(piece.spin);
  setMass(body, piece.mass, piece.inertia);
  return fixture;
}
