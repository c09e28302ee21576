import type * as z from 'zod';

/**
 * Who may call a route. `anyone` needs no secret, though one that is sent is recognised. `profile` needs a secret, makes
 * its profile if this is the first time, and refuses a banned one. `owner` also admits a banned profile, which may still
 * take or delete what is its own.
 */
export type Access = 'anyone' | 'profile' | 'owner' | 'admin';

/** One route. Its input is the path's parameters together with the query of a GET, or the JSON body of a POST. */
export interface Endpoint {
  readonly method: 'GET' | 'POST';
  /** An Express pattern, such as `/api/workshop/:id`. */
  readonly path: `/api/${string}`;
  readonly access: Access;
  readonly input: z.ZodType<object, object>;
  /** The server sends only the fields that this names. */
  readonly output: z.ZodType;
  /** Calls by one profile in a minute. The default is in `COMMUNITY_LIMITS`. */
  readonly perMinute?: number;
  /** Bytes. The default is in `COMMUNITY_LIMITS`. */
  readonly maxBody?: number;
}

export type InputOf<Route extends Endpoint> = z.input<Route['input']>;
export type OutputOf<Route extends Endpoint> = z.output<Route['output']>;

/** A refusal by the API. Its message is a sentence for the player. */
export class ApiError extends Error {
  constructor(
    /** An HTTP status, or 0 if the server could not be reached. */
    readonly status: number,
    message: string,
    /** A word for programs, where the status alone doesn't tell refusals apart. */
    readonly reason?: string,
  ) {
    super(message);
  }
}

/** `encodeURIComponent` throws on half of a surrogate pair. */
const encode = (value: unknown): string => encodeURIComponent(String(value).replace(/\p{Cs}/gu, ''));

/** The path, and the options for `fetch`, of one call. */
export function requestFor<Route extends Endpoint>(
  { method, path: pattern }: Route,
  input: InputOf<Route>,
  secret: string | null,
): { path: string; method: string; headers: Record<string, string>; body?: string } {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = pattern.replace(/:(\w+)/g, (_, name: string) => {
    const value = fields.get(name);
    fields.delete(name);
    return encode(value);
  });
  const headers: Record<string, string> = secret === null ? {} : { authorization: `Bearer ${secret}` };
  if (method === 'POST') {
    const body = JSON.stringify(Object.fromEntries(fields));
    return { path, method, headers: { ...headers, 'content-type': 'application/json' }, body };
  }
  const query = [...fields].map(([name, value]) => `${name}=${encode(value)}`).join('&');
  return { path: query === '' ? path : `${path}?${query}`, method, headers };
}

/** The refusal that an answer with this status and parsed body stands for. */
export function refusalIn(status: number, body: unknown): ApiError {
  const { error, reason }: { error?: unknown; reason?: unknown } = Object(body);
  const message = typeof error === 'string' ? error : `The server answered with status ${status}; try again shortly.`;
  return new ApiError(status, message, typeof reason === 'string' ? reason : undefined);
}
