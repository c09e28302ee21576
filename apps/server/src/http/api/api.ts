import { promisify } from 'node:util';
import { SECRET_PATTERN } from '@throughline/netcode';
import { ApiError, COMMUNITY_LIMITS, type Endpoint } from '@throughline/netcode/community';
import express, { type Request, type Response, Router } from 'express';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type * as z from 'zod';
import { ensureProfile, findProfile, type Profile } from '../../community/profiles.ts';
import type { Database } from '../../database/database.ts';
import { CommunityOff, DatabaseAway } from '../../database/errors.ts';
import type { Db } from '../../database/tables.ts';
import { type Limits, RATE_SECONDS } from '../../infra/limits.ts';

/** One call of a route, from a caller who may make it, with input that is valid. */
interface Call<Route extends Endpoint> {
  readonly input: z.output<Route['input']>;
  readonly profile: Route['access'] extends 'anyone' ? Profile | undefined : Profile;
  /** Never store or log it. */
  readonly secret: Route['access'] extends 'anyone' ? string | null : string;
  /** The caller's network, as limits count it. */
  readonly address: string;
  readonly db: Db;
}

type Handler<Route extends Endpoint> = (call: Call<Route>) => Promise<z.input<Route['output']>>;

/** Serves `Endpoint`s: it limits each call's rate and size, finds its profile, checks its input and words any refusal. */
export class Api {
  readonly router = Router();

  constructor(
    private readonly database: Database,
    private readonly limits: Pick<Limits, 'report'>,
    private readonly log: Logger,
  ) {}

  /** `handler` refuses a call by throwing an `ApiError`. */
  serve<Route extends Endpoint>(route: Route, handler: Handler<Route>): void {
    const { method, path, access, maxBody = COMMUNITY_LIMITS.bodyBytes } = route;
    const spendCall = this.rateLimit(route);
    const readBody = promisify(express.json({ limit: maxBody, inflate: false }));
    this.router[method === 'GET' ? 'get' : 'post'](path, async (request, response) => {
      response.set('cache-control', 'no-store');
      try {
        // The guard in front of every route has set this.
        const address = request.get('x-real-ip') ?? '';
        const secret = secretOf(request);
        await spendCall(address, secret);
        await readBody(request, response).catch((error) => Promise.reject(badBody(error, maxBody)));
        const input = inputOf(route, request);
        const output = await this.database.use(async (db) => {
          const profile = await admit(db, access, secret, address);
          return handler({ input, profile, secret, address, db } as Call<Route>);
        });
        response.json(route.output.parse(output));
      } catch (error) {
        this.refuse(response, error);
      }
    });
  }

  /** Answers with the status and the sentence for an error. For routes that don't send JSON, and so can't use `serve`. */
  refuse(response: Response, error: unknown): void {
    const { status, message, reason } = this.refusalFor(error);
    response.status(status).json({ code: status, error: message, reason });
  }

  private refusalFor(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    if (error instanceof DatabaseAway) return new ApiError(503, error.message, 'away');
    if (error instanceof CommunityOff) return new ApiError(404, error.message, 'off');
    this.log.error({ err: error }, 'A request to the API failed');
    return new ApiError(500, 'The server hit a fault of its own; its log has the details.');
  }

  private rateLimit({ method, perMinute }: Endpoint): (address: string, secret: string | null) => Promise<void> {
    const { readsPerMinute, writesPerMinute, profilesPerAddress } = COMMUNITY_LIMITS;
    const limiter = (who: string, points: number): ((key: string, address: string) => Promise<unknown>) => {
      const counts = new RateLimiterMemory({ points, duration: RATE_SECONDS });
      return (key, address) =>
        counts.consume(key).catch(() => {
          this.limits.report('community', address);
          throw new ApiError(429, `${who} may do this ${points} times in a minute; wait a minute.`, 'rate');
        });
    };
    const calls = perMinute ?? (method === 'GET' ? readsPerMinute : writesPerMinute);
    const [byAddress, byProfile] = [limiter('Your network', profilesPerAddress * calls), limiter('You', calls)];
    return async (address, secret) => {
      await byAddress(address, address);
      if (secret !== null) await byProfile(secret, address);
    };
  }
}

/** Any other scheme belongs to a proxy that asks for a login of its own. */
function secretOf(request: Request): string | null {
  const secret = /^Bearer (.*)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (secret === undefined || SECRET_PATTERN.test(secret)) return secret ?? null;
  throw new ApiError(401, 'A profile’s secret must be 32 hexadecimal digits, in lower case.');
}

async function admit(
  db: Db,
  access: Endpoint['access'],
  secret: string | null,
  address: string,
): Promise<Profile | undefined> {
  if (access === 'anyone') return secret === null ? undefined : findProfile(db, secret);
  if (secret === null)
    throw new ApiError(401, 'This needs a profile; send its secret as "Authorization: Bearer SECRET".');
  const profile = access === 'admin' ? await findProfile(db, secret) : await ensureProfile(db, secret, address);
  if (profile?.isBanned && access !== 'owner') throw new ApiError(403, 'The host has banned this profile.', 'banned');
  if (access === 'admin' && !profile?.isAdmin) throw new ApiError(403, 'Only an admin of this server may do this.');
  return profile;
}

function badBody({ status }: { status?: number }, maxBody: number): ApiError {
  if (status === 413) return new ApiError(413, `This request’s body may hold ${maxBody} bytes at most.`);
  return new ApiError(400, 'The request’s body must be a JSON object, in UTF-8 and uncompressed.');
}

function inputOf({ method, input }: Endpoint, { query, body, params }: Request): object {
  const fields: Record<string, unknown> = { ...(method === 'GET' ? query : body), ...params };
  const { data, error } = input.safeParse(fields);
  if (data === undefined) {
    const [{ path = [], message = '' } = {}] = error?.issues ?? [];
    throw new ApiError(400, `The request’s ${path.join('.') || 'input'} is not valid. ${message}.`);
  }
  if (hasNul(data)) throw new ApiError(400, 'The request’s text must not hold the character U+0000.');
  return data;
}

/** PostgreSQL can't store this character, and SQLite would cut the text there. */
function hasNul(value: unknown): boolean {
  if (typeof value === 'string') return value.includes('\0');
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return Object.values(value).some(hasNul);
}
