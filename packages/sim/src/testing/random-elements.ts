// How to draw each type of element, and each pair rule, for a random room.

import { kindOf } from '../elements/registry.ts';
import { addTimes, facingVector } from '../index.ts';

const CHANNELS = ['red', 'green', 'blue'];

/** The rules that mean the same on a frame as on a pair. */
const sharedRules = (dice) => ({
  pace: dice.pick(1, 1, 1, 1, 0.25, 0.5, 2, dice.pick(4, dice.real(0.25, 4))),
  filter: dice.oneIn(2) ? CHANNELS.filter(() => dice.oneIn(2)) : [],
  hours: dice.pick(0, 0, 0, 7, -12, dice.real(-12, 12)),
  tint: dice.pick(undefined, '#ffcc88'),
});

const pairRules = (dice) => ({
  ...sharedRules(dice),
  turnsGravity: dice.oneIn(3),
  efficiency: dice.pick(100, 100, 100, 0, 50, 90, 130, 200),
  handedness: dice.pick('auto', 'auto', 'keep', 'flip'),
});

const portalWidth = (dice) => dice.pick(2, 2, 2, 2, 1, 1.5, 3, 4);

/** Whether a point is within a metre of where a platform starts. */
const isAt = ({ at, width, thickness }, [x, y]) =>
  Math.abs(x - at[0]) < width / 2 + 1 && Math.abs(y - at[1]) < thickness / 2 + 1;

export const randomGun = (dice) => ({ ...pairRules(dice), widths: [portalWidth(dice), portalWidth(dice)] });

/**
 * For each type, a function that gives its fields, or a list of elements that need each other. It is passed a function
 * from a place in that list to the id that the element there will have. What it gives need not fit the level so far.
 */
export function makersFor(dice, { rows }, levelSoFar) {
  const { pick, real, oneIn } = dice;
  const elements = (isWanted) => levelSoFar().file.elements.filter(isWanted);
  const anywhere = () => [real(1, rows[0].length - 1), real(1, rows.length - 1)];
  /** Where a robot is likely to pass. */
  const byASpawn = () => pick(...elements(({ type }) => type === 'spawn')).at.map((part) => part + real(-1.5, 1.5));
  const inFrontOf = ({ at: [x, y], facing }, metres) => {
    const place = addTimes({ x, y }, facingVector(facing / 45), metres);
    return [place.x, place.y];
  };
  const onAWall = (width, faces = levelSoFar().faces.all) => {
    const face = pick(...faces);
    const along = pick(width / 2, face.length - width / 2, real(0, face.length), real(0, face.length));
    const { x, y } = addTimes(face.from, face.tangent, along);
    return { at: [x, y], facing: face.facing * 45, width };
  };
  const floors = () => levelSoFar().faces.all.filter(({ facing }) => facing === 2);
  const onAFloor = (width) => onAWall(width, oneIn(4) ? undefined : floors());
  const emitter = () => {
    const { at, facing } = onAWall(1);
    return { at, facing, ...perhapsWired() };
  };
  const onAPlatform = ({ id, at: [x, y], width, thickness }) => {
    const [facing, size] = [pick(90, 90, 270, 270, 0, 180), portalWidth(dice)];
    const { x: right, y: up } = facingVector(facing / 45);
    const along = (pick(-1, 1, real(-1, 1)) * ((right ? thickness : width) - size)) / 2;
    const at = [x + (right * width) / 2 + up * along, y + (up * thickness) / 2 + right * along];
    return { at, facing, width: size, on: id };
  };
  const fixedEnd = () => {
    const platforms = elements(({ type }) => type === 'platform');
    return platforms.length > 0 && !oneIn(3) ? onAPlatform(pick(...platforms)) : onAWall(portalWidth(dice));
  };
  const frame = () => ({
    ...pick(onAWall, onAFloor)(portalWidth(dice)),
    ...sharedRules(dice),
    turnsGravity: !oneIn(4),
    upsideDown: oneIn(4),
  });

  const switches = (most) => {
    const ids = elements((element) => kindOf(element).signal).map(({ id }) => id);
    return ids.length > 0 ? [...new Set(dice.times(1, most, () => pick(...ids)))] : [];
  };
  const wired = () => ({ inputs: switches(2) });
  const perhapsWired = () => (oneIn(3) ? wired() : {});
  const logic = () => ({ at: anywhere(), ...wired() });
  const resets = () => (oneIn(2) ? switches(1) : []);
  const line = () => ({ at: anywhere(), length: pick(3, 8), angle: 45 * dice.whole(0, 3) });

  const thrown = () => ({
    at: anywhere(),
    mass: pick(20, 20, 0.5, 300),
    velocity: [real(-1, 1), real(-1, 1)].map((part) => part * pick(0, 8, 40)),
    angle: real(-180, 180),
    spin: pick(0, real(-900, 900)),
    restitution: pick(0, 0, 0.5, 0.9),
    friction: pick(0.6, 0.6, 0, 2),
  });
  const thing = () => ({ size: pick(0.8, 0.8, 0.8, 0.3, 1.4), ...thrown() });
  /** Nothing frees a jointed body from a platform, so one that would start in it gets a place that no level accepts. */
  const jointed = () => {
    const body = { type: pick('cube', 'plank'), ...thrown() };
    const isInside = elements((other) => other.type === 'platform' && isAt(other, body.at)).length > 0;
    return isInside ? { ...body, at: [0, 0] } : body;
  };
  const tether = (idAt) => [jointed(), { a: { at: anywhere() }, b: { body: idAt(0) } }];

  return {
    spawn: () => ({ at: anywhere() }),
    checkpoint: () => ({ at: byASpawn() }),
    exit: () => ({ at: byASpawn() }),
    sign: () => ({ at: anywhere(), text: 'Mind the gap' }),
    speech: () => ({ at: anywhere(), text: 'Mind the gap', repeats: oneIn(2), ...perhapsWired() }),
    lamp: () => ({ at: anywhere(), ...perhapsWired() }),
    ...{ cube: thing, ball: thing, key: thing, mirror: thing },
    plank: () => ({ length: pick(1.5, 3), ...thrown() }),
    dispenser: (idAt) => [
      { type: pick('cube', 'ball'), ...thing() },
      { ...logic(), item: idAt(0) },
    ],
    ...{ spring: tether, rod: tether },
    hinge(idAt) {
      const body = jointed();
      return [body, { at: body.at, body: idAt(0) }];
    },
    pair: () => ({ a: fixedEnd(), b: fixedEnd(), ...pairRules(dice) }),
    frame: (idAt) => [
      { ...frame(), plug: pick(undefined, byASpawn()) },
      { ...frame(), link: idAt(0) },
    ],
    panel: () => ({ ...onAWall(pick(2, 4, 8)), ...wired() }),
    pickup: () => ({ at: byASpawn(), ...randomGun(dice), ...perhapsWired() }),
    plate: () => ({ ...onAFloor(pick(2, 4)), needs: pick('weight', 'robot'), leastMass: pick(0, 0, 60) }),
    button: () => ({ at: byASpawn(), seconds: pick(undefined, 0.5, 2) }),
    receiver() {
      const receiver = onAWall(3);
      const opposite = levelSoFar().faces.all.filter(({ facing }) => facing * 45 === (receiver.facing + 180) % 360);
      const laser = opposite.length > 0 ? onAWall(1, opposite) : receiver;
      const across = receiver.facing % 180 === 0 ? 1 : 0;
      return [receiver, { type: 'laser', at: laser.at.with(across, receiver.at[across]), facing: laser.facing }];
    },
    socket() {
      const socket = onAFloor(2);
      return [socket, { type: 'key', at: inFrontOf(socket, 0.42), hand: pick('right', 'right', 'left') }];
    },
    speedGate: () => ({ ...line(), energy: pick(10, 1500), seconds: pick(undefined, 1) }),
    zone: () => ({ at: byASpawn(), width: pick(1, 3), height: pick(3, 20), senses: pick('any', 'robots', 'things') }),
    ...{ all: logic, any: logic, one: logic, not: logic },
    latch: () => ({ ...logic(), resets: resets() }),
    delay: () => ({ ...logic(), seconds: pick(0.1, 1) }),
    counter: () => ({ ...logic(), resets: resets(), target: pick(1, 3) }),
    door: () => ({ ...logic(), length: pick(3, 6), slides: pick(0, 90, 180, 270) }),
    /** One that starts clear of the bodies and spawns, or else one that no level accepts. Its track may run through walls. */
    platform() {
      const [at, far, width, thickness] = [anywhere(), anywhere(), pick(2, 3, 4, 6), pick(0.5, 0.5, 0.2, 1, 2.5)];
      const isInTheWay = (other) => other.at && isAt({ at, width, thickness }, other.at);
      const track = { at, to: pick(far, [at[0], far[1]], [far[0], at[1]]), speed: pick(1, 3, 5, 8) };
      const drive = { moves: pick('shuttle', 'shuttle', 'shuttle', 'follow'), ...perhapsWired() };
      const slab = { width, thickness, surface: pick('panel', 'panel', 'metal') };
      return elements(isInTheWay).length > 0 ? {} : { ...track, ...drive, ...slab };
    },
    bridge: emitter,
    laser: () => ({ ...emitter(), burns: oneIn(3), colour: pick(CHANNELS, [pick(...CHANNELS)]) }),
    launcher() {
      const pad = onAFloor(2);
      return { ...pad, velocity: inFrontOf({ ...pad, at: [real(-4, 4), 0] }, pick(8, 16)), ...perhapsWired() };
    },
    wind: () => ({ ...onAWall(pick(2, 4)), speed: pick(5, 20), ...perhapsWired() }),
    veil: () => ({
      at: anywhere(),
      ...pick({ height: 6 }, { width: 6, height: 0.25 }, { width: 3, height: 3 }),
      stops: pick(...CHANNELS, 'day', 'night'),
    }),
    fizzler: () => ({ ...line(), ...perhapsWired() }),
    acid: () => ({ at: inFrontOf(onAFloor(2), 0.4), width: 2, height: 0.8 }),
  };
}
