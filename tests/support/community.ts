// The community's routes in the test's own process, on SQLite or on the run's PostgreSQL.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refusalIn, requestFor } from '@throughline/netcode/community';
import express from 'express';
import pg from 'pg';
import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, inject } from 'vitest';
import { Database } from '../../apps/server/src/database/database.ts';
import { communityRoutes } from '../../apps/server/src/http/api/routes.ts';
import { Verifier } from '../../apps/server/src/verifier/verifier.ts';

/** The settings of a new, empty database. */
export async function emptyDatabase(engine) {
  const dataDir = mkdtempSync(join(tmpdir(), 'throughline-'));
  const settings = {
    community: true,
    dataDir,
    database: null,
    redis: null,
    workshopMb: 1000,
    boardsMb: 1000,
    basePath: '',
  };
  if (engine === 'sqlite') return settings;
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(`${inject('postgres')}/postgres`);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return { ...settings, database: `${inject('postgres')}/${name}` };
}

let addresses = 0;

/** Its worker takes seconds to start from source, so all share one. An idle worker keeps no process alive. */
const verifier = new Verifier();

/** The code of the one room that the routes are told of. */
export const ROOM_CODE = 'BCDFGH';

const findRoom = async (code) => (code === ROOM_CODE ? 'Top shelf, with Ada' : null);

/** What one server process has of the community. Call it twice with the same settings for two processes. */
export async function openCommunity(settings) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line)) });
  const database = await Database.open(settings, log);
  const services = { database, limits: { report() {} }, settings, verifier, findRoom, log };
  const http = express().use(communityRoutes(services)).listen(0, '127.0.0.1');
  await once(http, 'listening');
  const url = `http://127.0.0.1:${http.address().port}`;
  return {
    ...services,
    url,
    logged,
    /** Someone with a secret and an address of their own, unless these are given. A secret of null sends none. */
    person({ secret = randomBytes(16).toString('hex'), address = `caller-${++addresses}` } = {}) {
      /** Gives the route's output, or rejects with an `ApiError`. */
      const call = async (route, input = {}) => {
        const { path, headers, ...init } = requestFor(route, input, secret);
        const response = await fetch(url + path, { ...init, headers: { ...headers, 'x-real-ip': address } });
        if (!response.ok) throw refusalIn(response.status, await response.json());
        return response.json();
      };
      return { secret, address, call };
    },
    async close() {
      http.close().closeAllConnections();
      await database.close();
    },
  };
}

/** Runs a suite on each database. Its tests share one `community`, which is filled in before the first of them. */
export function onEachDatabase(suite) {
  describe.each(inject('postgres') ? ['sqlite', 'postgres'] : ['sqlite'])('on %s', (engine) => {
    const community = { engine };
    beforeAll(async () => void Object.assign(community, await openCommunity(await emptyDatabase(engine))));
    afterAll(async () => {
      await community.close();
      rmSync(community.settings.dataDir, { recursive: true });
    });
    suite(community);
  });
}

/** Matches an `ApiError`: `await expect(call).rejects.toMatchObject(refused(403, /banned/))`. */
export const refused = (status, cause) => ({ status, message: expect.stringMatching(cause) });
