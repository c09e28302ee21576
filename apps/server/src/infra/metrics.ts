// Prometheus metrics. They are served only when the host asks, and only then does a tick pay for them.

import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker } from '@colyseus/core';
import type { Connection } from '@throughline/netcode';
import type { RequestHandler } from 'express';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** Not the library's global registry, which would refuse these names if this module were loaded again. */
const registry = new Registry();
const registers = [registry];

/** Seconds, from a quiet room's tick to several ticks' worth. */
const TICK_BUCKETS = [0.0001, 0.00025, 0.0005, 0.001, 0.002, 0.004, 0.008, 0.0167, 0.033, 0.1];

/** Counters summed over connections that keep their own counts, so that handling a message does no work for metrics. */
class Totals<Source> {
  private readonly open = new Set<Source>();
  private readonly sums: { readonly read: (source: Source) => number; closed: number }[] = [];

  counter(name: string, help: string, read: (source: Source) => number): this {
    const [sum, { open }] = [{ read, closed: 0 }, this];
    this.sums.push(sum);
    new Counter({
      name: `throughline_${name}_total`,
      help,
      registers,
      collect() {
        this.reset();
        this.inc([...open].reduce((total, source) => total + read(source), sum.closed));
      },
    });
    return this;
  }

  add(source: Source): void {
    this.open.add(source);
  }

  close(source: Source): void {
    if (this.open.delete(source)) for (const sum of this.sums) sum.closed += sum.read(source);
  }
}

export const linkTotals = new Totals<Connection>()
  .counter('inputs', 'Inputs received', (link) => link.health().inputs)
  .counter('late_inputs', 'Inputs that came after their tick', (link) => link.health().lateInputs)
  .counter('repairs', 'Full states sent to clients that had gone wrong', (link) => link.health().repairs);

export const spectatorCount = new Gauge({ name: 'throughline_watchers', help: 'Clients who only watch', registers });

const socketTotals = new Totals<Socket>()
  .counter('received_bytes', 'Bytes read from HTTP and WebSocket connections', (socket) => socket.bytesRead)
  .counter('sent_bytes', 'Bytes written to HTTP and WebSocket connections', (socket) => socket.bytesWritten);

const histogram = (name: string, help: string): Histogram =>
  new Histogram({ name: `throughline_${name}_seconds`, help, buckets: TICK_BUCKETS, registers });

let ticks: { readonly time: Histogram; readonly lateness: Histogram } | null = null;

const refusals = new Counter({
  name: 'throughline_refusals_total',
  help: 'Times that a limit was reached',
  labelNames: ['limit'],
  registers,
});

export const countRefusal = (limit: string): void => refusals.inc({ limit });

/** Gives the `startedAt` for `countTick`. */
export const startTick = (): number => (ticks ? performance.now() : 0);

export function countTick(startedAt: number, lateMs: number): void {
  ticks?.time.observe((performance.now() - startedAt) / 1000);
  ticks?.lateness.observe(Math.max(0, lateMs) / 1000);
}

function gauge(name: string, help: string, read: () => number): void {
  new Gauge({
    name: `throughline_${name}`,
    help,
    registers,
    collect() {
      this.set(read());
    },
  });
}

/** Starts the measurements that cost time, and returns the route that reports all metrics. */
export function metricsRoute(http: Server): RequestHandler {
  collectDefaultMetrics({ register: registry });
  ticks = {
    time: histogram('tick', 'Time spent on one tick of one room'),
    lateness: histogram('tick_lateness', 'How late a tick began'),
  };
  gauge('rooms', 'Rooms in this process, empty ones included', () => matchMaker.stats.local.roomCount);
  gauge('clients', 'Players and watchers in those rooms', () => matchMaker.stats.local.ccu);
  http.on('connection', (socket: Socket) => socketTotals.add(socket.once('close', () => socketTotals.close(socket))));
  return async (request, response, next) => {
    // Each process is scraped directly, so whoever comes through the proxy is the public.
    if (request.get('x-forwarded-for')) return next();
    response.set({ 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(await registry.metrics());
  };
}
