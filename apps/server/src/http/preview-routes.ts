import { setTimeout as sleep } from 'node:timers/promises';
import { REFUSAL } from '@throughline/netcode';
import { type Request, type RequestHandler, type Response, Router } from 'express';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { type Limits, RATE_SECONDS } from '../infra/limits.ts';
import { type Pictures, TooManyPictures } from '../previews/pictures.ts';
import type { Subject } from '../previews/tags.ts';
import type { SendPage } from './page.ts';

/** For one address in a minute: links that are looked up, and pictures that are drawn anew. Each is a request too. */
export const PREVIEW_LIMITS = { lookUps: 120, drawings: 10 };

/** Milliseconds for which a page waits for its tags. A player must not be kept waiting by a slow Redis or database. */
const PATIENCE_MS = { page: 1000, picture: 10_000 };

export interface PreviewServices {
  /** By the pattern of each page that has a preview of its own: what the link with an id is about. */
  readonly subjects: Readonly<Record<string, (id: string) => Promise<Subject | null>>>;
  readonly pictures: Pictures;
  readonly limits: Pick<Limits, 'report'>;
  readonly log: Logger;
}

/** The guard in front of every route has set this. */
const addressOf = (request: Request): string => request.get('x-real-ip') ?? '';

/** What a link names, and the game's own path to that. A page with no id in its pattern has it in its query, or has none. */
function linkOf(pattern: string, { params, query }: Request): { readonly id: string; readonly path: string } {
  const key = ['level', 'chamber'].find((name) => name in query) ?? '';
  const id = String(Object.values(params)[0] ?? query[key] ?? '');
  const escaped = encodeURIComponent(id);
  return { id, path: pattern.includes(':') ? pattern.replace(/:\w+/, escaped) : `${pattern}?${key}=${escaped}` };
}

/** The pages that can be shared, with their tags, and each one's picture at `preview.png` under it. */
export function previewRoutes({ subjects, pictures, limits, log }: PreviewServices, sendPage: SendPage): Router {
  const limiter = (points: number): RateLimiterMemory => new RateLimiterMemory({ points, duration: RATE_SECONDS });
  const [lookUps, drawings] = [limiter(PREVIEW_LIMITS.lookUps), limiter(PREVIEW_LIMITS.drawings)];

  const refuse = (request: Request, response: Response, error: unknown): void => {
    const isLimited = error instanceof RateLimiterRes;
    if (isLimited || error instanceof TooManyPictures) limits.report('previews', addressOf(request));
    else log.warn({ err: error }, 'Could not draw a preview');
    const text = isLimited
      ? 'Your network has asked for too many previews; wait a minute.'
      : 'The server can’t draw this preview just now; try again in a moment.';
    response.status(isLimited ? REFUSAL.tooMany : REFUSAL.unavailable).send(text);
  };
  const pictureRoute =
    (levelTextOf: (request: Request) => Promise<string | null | undefined>): RequestHandler =>
    async (request, response) => {
      // What may be seen can change, so no cache may answer for us.
      response
        .type('text')
        .set({ 'cache-control': 'private, no-cache', 'cross-origin-resource-policy': 'cross-origin' });
      try {
        const levelText = await levelTextOf(request);
        if (typeof levelText !== 'string') return void response.status(404).send('This link has no picture.');
        const picture = await pictures.of(levelText, () => drawings.consume(addressOf(request)));
        response.type('png').send(picture);
      } catch (error) {
        refuse(request, response, error);
      }
    };

  const router = Router().get(
    '/preview.png',
    pictureRoute(async () => ''),
  );
  for (const [pattern, subjectOf] of Object.entries(subjects)) {
    const lookUp = async (request: Request, patienceMs: number): Promise<Subject | null> => {
      const { id } = linkOf(pattern, request);
      // PostgreSQL would fail on some characters.
      if (!/^[\w-]+$/.test(id)) return null;
      await lookUps.consume(addressOf(request));
      return Promise.race([subjectOf(id), sleep(patienceMs, null, { ref: false })]);
    };
    router.get(pattern, async (request, response) => {
      const subject = await lookUp(request, PATIENCE_MS.page).catch(() => null);
      await sendPage(request, response, subject, linkOf(pattern, request).path);
    });
    router.get(
      `${pattern}/preview.png`,
      pictureRoute(async (request) => (await lookUp(request, PATIENCE_MS.picture))?.levelText()),
    );
  }
  return router;
}
