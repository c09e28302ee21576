import { SECRET_PATTERN, SERVER_HEADER } from '@throughline/netcode';
import {
  type Endpoint,
  type InputOf,
  type OutputOf,
  PROFILE_API,
  refusalIn,
  requestFor,
  WORKSHOP_API,
  WORKSHOP_LIMITS,
} from '@throughline/netcode/community';
import { recordSolve } from '@throughline/replay';
import { describeFailure, type Level, readLevel, solutionInputs } from '@throughline/sim';
import { loadFile, readUpTo } from '../load-file.ts';
import { causeOf } from '../request-failure.ts';
import { print } from '../terminal/print.ts';
import { printable } from '../terminal/printable.ts';
import { UserError } from '../user-error.ts';
import { secretFor } from './profile-file.ts';

export interface PublishOptions {
  /** With no slash at its end. */
  readonly server: string;
  readonly proof?: string;
  readonly update?: string;
  readonly basedOn?: string;
  readonly name?: string;
  readonly profile?: string;
  readonly json?: true;
}

/** Milliseconds. The server may have other proofs to check first. */
const ANSWER_MS = 120_000;

export async function publish(path: string, options: PublishOptions): Promise<void> {
  const { server, update, basedOn } = options;
  const { text, level } = await loadFile(path, (text) => ({ text, level: readLevel(text) }));
  checkSize(path, Buffer.byteLength(text), WORKSHOP_LIMITS.levelBytes);
  const proof =
    options.proof === undefined ? playSolution(path, level) : await readUpTo(options.proof, WORKSHOP_LIMITS.proofBytes);
  checkSize(options.proof ?? 'The proof', proof?.length ?? 0, WORKSHOP_LIMITS.proofBytes);

  const secret = givenSecret() ?? (await secretFor(server, options.profile || undefined));
  const { profile } = await call(server, secret, PROFILE_API.read, {});
  const author = options.name ?? (profile?.name ? undefined : level.file.author);
  const post = { level: text, proof: proof && Buffer.from(proof).toString('base64'), id: update, basedOn, author };
  const { id, version, isNew } = await call(server, secret, WORKSHOP_API.publish, post);

  const url = `${server}/level/${encodeURIComponent(id)}`;
  const news = `${isNew ? 'Published' : 'Already published:'} version ${version} of ${JSON.stringify(level.file.name)}, at ${url}`;
  await print([options.json ? `${JSON.stringify({ id, url, version, isNew })}\n` : `${printable(news)}\n`]);
}

/** It has no flag, because other users of a machine can read a command's arguments. */
function givenSecret(): string | undefined {
  const secret = process.env.THROUGHLINE_SECRET?.trim() || undefined;
  if (secret === undefined || SECRET_PATTERN.test(secret)) return secret;
  throw new UserError(['THROUGHLINE_SECRET must be a profile’s secret: 32 hexadecimal digits, in lower case.']);
}

function checkSize(name: string, bytes: number, limit: number): void {
  if (bytes > limit)
    throw new UserError([`${name}: is too long for the workshop, which takes ${limit / 1e6} MB at most.`]);
}

/** A replay of the level's recorded solution. A sandbox needs none. */
function playSolution(path: string, level: Level): Uint8Array | undefined {
  const { solution } = level.file;
  if (level.isSandbox) return undefined;
  if (!solution)
    throw new UserError([
      `${path}: has no recorded solution, so it needs --proof, with a replay in which it is solved.`,
    ]);
  const recording = recordSolve(level, solution.players.length, solutionInputs(solution), new Date().toISOString());
  let played = recording.next();
  while (!played.done) played = recording.next();
  if (played.value === null) throw new UserError([`${path}: ${describeFailure(solution)}`]);
  return Buffer.concat(played.value);
}

async function call<Route extends Endpoint>(
  server: string,
  secret: string,
  route: Route,
  input: InputOf<Route>,
): Promise<OutputOf<Route>> {
  const { path, ...init } = requestFor(route, input, secret);
  const answer = await fetch(server + path, {
    ...init,
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch((error: unknown) => {
    throw new UserError([
      `Cannot reach ${server} (${causeOf(error)}). It is safe to try again: a level that is sent twice is kept once.`,
    ]);
  });
  const body: unknown = await answer.json().catch(() => undefined);
  const location = answer.headers.get('location');
  if (location !== null) throw new UserError([`${server} redirects to ${location}; give the game's final address.`]);
  if (answer.headers.has(SERVER_HEADER) && !answer.ok && body !== undefined)
    throw new UserError([refusalIn(answer.status, body).message]);
  const { data } = route.output.safeParse(body);
  if (answer.ok && data !== undefined) return data as OutputOf<Route>;
  throw new UserError([
    `No workshop answers at ${server} (status ${answer.status}); give the address of the game’s home screen, with any sub-path.`,
  ]);
}
