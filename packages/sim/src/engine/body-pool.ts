import type { Wall } from '../level/wall.ts';
import { times } from '../maths/vec.ts';
import {
  forgetBounds,
  listBodiesFrom,
  listKinematicBody,
  setEdge,
  setMass,
  setPolygon,
  setPose,
  setRadius,
  setShape,
  unlistedKinematicBody,
} from './internals.ts';
import { type Body, CircleShape, EdgeShape, Fixture, PolygonShape, Vec2, type World } from './planck.ts';
import type { Outline, SolverBody } from './solver-body.ts';

/**
 * A pool of planck bodies and edges, which each solve assigns to its own bodies and walls. Every field that matters is
 * overwritten, so nothing carries over, and reuse costs half as much as making new ones.
 */
export class BodyPool {
  readonly ground: Body;
  private readonly bodies: Body[] = [];
  /** The two shapes that each pooled body switches between. */
  private readonly shapeSets: ShapeSet[] = [];
  private readonly edges: Fixture[] = [];
  /** For walls that move. Each has a kinematic body of its own. */
  private readonly movingEdges: Fixture[] = [];
  /** The wall that each edge in use represents. Keys can't tell walls apart: a portal cuts a face for some bodies only. */
  private walls: Wall[] = [];

  constructor(private readonly world: World) {
    this.ground = world.createBody();
    // It has no bounds to keep, but planck's solver is faster when all its bodies have one shape in memory.
    forgetBounds(this.ground);
  }

  /** Makes the world hold these bodies and no others. Returns their fixtures, in order. */
  assign(solverBodies: readonly SolverBody[]): Fixture[] {
    this.walls = [];
    listBodiesFrom(this.world, this.bodies.at(-1) ?? this.ground);
    while (this.bodies.length < solverBodies.length) {
      const body = this.world.createDynamicBody();
      const polygon = new PolygonShape([new Vec2(0, 0), new Vec2(1, 0), new Vec2(0, 1)]);
      body.createFixture(polygon);
      this.shapeSets.push({ polygon, circle: new CircleShape(1), outline: null, radius: 0 });
      forgetBounds(body);
      this.bodies.push(body);
    }
    listBodiesFrom(this.world, this.bodies[solverBodies.length - 1] as Body);
    return solverBodies.map((solverBody, index) =>
      configure(this.bodies[index] as Body, this.shapeSets[index] as ShapeSet, solverBody),
    );
  }

  /**
   * The edge that represents `wall`, when `elapsed` seconds of the step have been taken. It is not in its body's list of
   * fixtures, which is locked during a step.
   */
  edgeFor(wall: Wall, elapsed: number): Fixture {
    const { velocity } = wall;
    const edges = velocity ? this.movingEdges : this.edges;
    const known = this.walls.indexOf(wall);
    if (known >= 0) return edges[known] as Fixture;
    const index = this.walls.push(wall) - 1;
    edges[index] ??= new Fixture(velocity ? unlistedKinematicBody(this.world) : this.ground, new EdgeShape());
    const fixture = edges[index] as Fixture;
    if (velocity) listKinematicBody(this.world, fixture.getBody(), velocity, times(velocity, elapsed));
    const edge = fixture.getShape() as EdgeShape;
    setEdge(edge, wall.from, wall.to);
    edge.setPrevVertex(wall.before ?? undefined).setNextVertex(wall.after ?? undefined);
    return fixture;
  }
}

interface ShapeSet {
  readonly polygon: PolygonShape;
  readonly circle: CircleShape;
  /** What the polygon was last shaped as. */
  outline: Outline | null;
  radius: number;
}

function configure(body: Body, shapes: ShapeSet, solverBody: SolverBody): Fixture {
  const { polygon, circle } = shapes;
  const { outline, radius } = solverBody;
  const fixture = body.getFixtureList() as Fixture;
  if (outline.isRound) {
    setRadius(circle, radius);
  } else if (outline !== shapes.outline || radius !== shapes.radius) {
    setPolygon(polygon, outline, radius);
    shapes.outline = outline;
    shapes.radius = radius;
  }
  setShape(fixture, outline.isRound ? circle : polygon);
  setPose(body, solverBody.position, solverBody.angle);
  body.setLinearVelocity(solverBody.velocity);
  body.setAngularVelocity(solverBody.spin);
  setMass(body, solverBody.mass, solverBody.inertia);
  return fixture;
}
