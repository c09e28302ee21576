import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NO_COMMUNITY_META } from '@throughline/netcode';
import type { Request, Response } from 'express';
import { type Subject, tagsOf } from '../previews/tags.ts';
import { ORIGIN_HEADER } from './callers.ts';

/** `path` is the game's own path to the `subject`. */
export type SendPage = (request: Request, response: Response, subject?: Subject | null, path?: string) => Promise<void>;

/** Sends the browser app's one page. It is built with relative links, which would be wrong at `/r/CODE`. */
export function pageSender(clientDir: string, basePath: string, hasCommunity: boolean): SendPage {
  return async (request, response, subject = null, path = '') => {
    const built = await readFile(join(clientDir, 'index.html'), 'utf8');
    const [head, rest] = built.replaceAll('="./', `="${basePath}/`).split('</title>');
    const tags = tagsOf(subject, request.get(ORIGIN_HEADER) + basePath, path);
    const community = hasCommunity ? '' : `<meta name="${NO_COMMUNITY_META}">`;
    // Its tags hold the address that the caller gave, so no cache may hand it to anyone else unchecked.
    response.set('cache-control', subject ? 'private, no-cache' : 'no-cache');
    response.vary('Host, X-Forwarded-Host, X-Forwarded-Proto');
    response.type('html').send(`${head}</title>\n    ${tags}${community}${rest}`);
  };
}
