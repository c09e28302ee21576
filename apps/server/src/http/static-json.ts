import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { RequestHandler } from 'express';

/** Brotli's default of 11 takes seconds for each megabyte, and the first caller would wait for it. */
const BROTLI_QUALITY = 5;

/** In order of preference. These are all that the `compression` middleware knows, so it is left nothing to do. */
const COMPRESSORS: Readonly<Record<string, (bytes: Buffer) => Promise<Buffer>>> = {
  br: (bytes) =>
    promisify(zlib.brotliCompress)(bytes, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  gzip: (bytes) => promisify(zlib.gzip)(bytes),
  deflate: (bytes) => promisify(zlib.deflate)(bytes),
};

/** Serves JSON that never changes. It is hashed once, and compressed once for each encoding that is asked for. */
export function staticJsonRoute(value: unknown): RequestHandler {
  const plain = Buffer.from(JSON.stringify(value));
  const etag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
  const compressed: Record<string, Promise<Buffer>> = {};
  return async (request, response) => {
    const accepted = Object.entries(COMPRESSORS).find(([encoding]) => request.acceptsEncodings(encoding));
    let body: Buffer = plain;
    if (accepted) {
      const [encoding, compress] = accepted;
      compressed[encoding] ??= compress(plain);
      body = await compressed[encoding];
      response.set('content-encoding', encoding);
    }
    response.vary('accept-encoding').set('etag', etag).type('json').send(body);
  };
}
