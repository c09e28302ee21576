import type { Arrival } from './messages.ts';

/** How a player's link is doing. The rates and the round trip are over the last couple of seconds. */
export interface LinkStats {
  readonly roundTripMs: number | null;
  /** Ticks that inputs wait on the server. Below zero they are late. */
  readonly queueTicks: number | null;
  /** How often the player's own robot was mispredicted. */
  readonly corrections: number;
  /** How often the client had to ask for a full state. */
  readonly resyncs: number;
  /** How many of those were for a wrong state or a bad message, as opposed to a stall. */
  readonly desyncs: number;
  readonly downKbps: number;
  readonly upKbps: number;
}

const WINDOW_MS = 2000;

/** The recent values of one measure. */
class Window {
  private readonly samples: { readonly at: number; readonly value: number }[] = [];

  add(value: number, at: number): void {
    this.samples.push({ at, value });
    while ((this.samples[0]?.at ?? at) < at - WINDOW_MS) this.samples.shift();
  }

  values(now: number): number[] {
    return this.samples.filter(({ at }) => at >= now - WINDOW_MS).map(({ value }) => value);
  }
}

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Collects a connection's `LinkStats`. Times are in milliseconds. */
export class Meter {
  corrections = 0;
  resyncs = 0;
  desyncs = 0;
  readonly down = new Window();
  readonly up = new Window();
  private readonly trips = new Window();
  private readonly slacks = new Window();

  arrived({ slack }: Arrival, sentAt: number, now: number): void {
    this.trips.add(now - sentAt, now);
    this.slacks.add(slack, now);
  }

  read(now: number): LinkStats {
    const [trips, slacks] = [this.trips.values(now), this.slacks.values(now)];
    return {
      // A report waits up to two ticks for the next message, and the quickest has waited least.
      roundTripMs: trips.length > 0 ? Math.min(...trips) : null,
      queueTicks: slacks.length > 0 ? sumOf(slacks) / slacks.length : null,
      corrections: this.corrections,
      resyncs: this.resyncs,
      desyncs: this.desyncs,
      downKbps: (8 * sumOf(this.down.values(now))) / WINDOW_MS,
      upKbps: (8 * sumOf(this.up.values(now))) / WINDOW_MS,
    };
  }
}
