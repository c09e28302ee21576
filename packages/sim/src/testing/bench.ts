// A test bench for the simulation: build a room, run it, and look at what happened.

import { assert, expect } from 'vitest';
import {
  bodyOf,
  inputFrom,
  loadLevel,
  robotAt,
  sceneOf,
  startState,
  step,
  sub,
  vec,
  wiringOf,
  withLatest,
  worldOf,
} from '../index.ts';
import { spawn } from './pieces.ts';

export * from './pieces.ts';

export class Bench {
  events = [];
  latest = [];

  /** Robots take the level's spawns. A level with none gets one that stays empty. */
  constructor(rows, elements, fields = {}) {
    const spawns = elements.filter(({ type }) => type === 'spawn');
    const spare = spawns.length > 0 ? [] : [spawn(1.7, rows.length - 1.7)];
    this.level = loadLevel({ format: 1, rows, elements: [...elements, ...spare], ...fields });
    this.state = startState(this.level, [...spawns.keys()]);
  }

  /** Steps with one intent for each seat. Presses and sandbox commands count on the first tick only. */
  run(ticks, ...intents) {
    for (let tick = 0; tick < ticks; tick++) {
      const inputs = intents.map((intent, seat) =>
        inputFrom(tick === 0 ? intent : { ...intent, pressed: [], order: undefined }, this.latest[seat]?.aim ?? 0),
      );
      this.state = step(this.level, this.state, inputs);
      this.latest = withLatest(this.latest, inputs);
      this.events.push(...this.state.events);
      assert(this.eventsOf('escape', this.state.events).length === 0, `a body escaped on tick ${this.state.tick}`);
    }
    return this;
  }

  /** Steps until `done`, and fails if that takes more than ten seconds of game time. */
  until(done, ...intents) {
    for (let tick = 0; !done(this); tick++) {
      expect(tick, 'ticks spent waiting').toBeLessThan(600);
      this.run(1, ...intents);
    }
    return this;
  }

  command(command) {
    this.state = step(this.level, this.state, [], [command]);
    return this;
  }

  shoot(button, x, y) {
    return this.run(1, { aim: sub(vec(x, y), this.robot.position), pressed: [button] });
  }

  eventsOf(type, events = this.events) {
    return events.filter((event) => event.type === type);
  }

  named(name) {
    return this.state.bodies.find((body) => body.build.name === name);
  }

  status(id) {
    return this.state.statuses[this.indexOf(id)];
  }

  isOn(id) {
    return wiringOf(this.level, this.state.statuses).signals[this.indexOf(id)];
  }

  indexOf(id) {
    return this.level.file.elements.findIndex((element) => element.id === id);
  }

  get box() {
    return this.named('box');
  }

  get robot() {
    return bodyOf(this.state, 0);
  }

  get player() {
    return robotAt(this.state, 0);
  }

  get scene() {
    return sceneOf(this.level, this.state, this.latest);
  }

  get portals() {
    return worldOf(this.level, this.state).portals;
  }
}

export const LEFT = { move: vec(-1, 0) };
export const RIGHT = { move: vec(1, 0) };
export const JUMP = { pressed: ['jump'], held: ['jump'] };
export const GRAB = { pressed: ['grab'] };

/** What `read` gives after each of `ticks`. */
export function trace(bench, ticks, read, ...intents) {
  return Array.from({ length: ticks }, () => read(bench.run(1, ...intents)));
}

/** Seconds between the times that one reading a tick rises through `middle`. */
export function periodOf(readings, middle) {
  const rises = readings.flatMap((now, tick) => {
    const next = readings[tick + 1];
    return now < middle && next >= middle ? tick + (middle - now) / (next - now) : [];
  });
  expect(rises.length).toBeGreaterThan(2);
  return (rises.at(-1) - rises[0]) / (rises.length - 1) / 60;
}
