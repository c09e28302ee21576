// The baseline: a stock Colyseus room that steps bare planck at 60 Hz, and syncs its bodies by schema at 30.

import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { chamberNamed } from '@throughline/campaign';
import { IDLE, TICK_RATE } from '@throughline/sim';
import { Body, World } from '../network/schema-sync.ts';
import { barePlanck } from '../step/bare-planck.ts';

class StockRoom extends Room {
  state = new World({ tick: 0 });
  patchRate = 2000 / TICK_RATE;

  onCreate({ chamber }) {
    const inputs = [IDLE, IDLE];
    const { tick, bodies } = barePlanck({ level: chamberNamed(chamber).level, inputs });
    this.state.bodies.push(...bodies.map(() => new Body()));
    this.onMessage(0, (client, [moveX, aim, pressed]) => {
      inputs[this.clients.indexOf(client)] = { moveX, aim, pressed };
    });
    this.setFixedTimestep(() => {
      tick(inputs);
      this.state.tick++;
      for (const [place, { body }] of bodies.entries()) {
        const [synced, { x, y }] = [this.state.bodies[place], body.getPosition()];
        synced.x = Math.fround(x);
        synced.y = Math.fround(y);
        synced.angle = Math.fround(body.getAngle());
        synced.aim = inputs[place]?.aim ?? 0;
      }
    }, TICK_RATE);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('stock', StockRoom);
await server.listen(0, '127.0.0.1');
console.log(`The baseline is running at http://127.0.0.1:${http.address().port}`);
