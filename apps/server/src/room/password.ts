import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { ServerError } from '@colyseus/core';
import { REFUSAL } from '@throughline/netcode';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { SavedPassword } from '../saved/format.ts';

/** Wrong guesses in a minute: enough for a few friends on one network to mistype, and a bound on many networks at once. */
const MAX_GUESSES = { byAddress: 10, inAll: 60 };

/** scrypt's cost, about 25 ms, and the bytes of its salt and its key. They are part of the format of a saved room. */
const SCRYPT = { cost: 2 ** 13, saltBytes: 16, keyBytes: 32 };

/** Phones add a space after a word, and keyboards differ in how they make an accent. */
const tidy = (typed: string): string => typed.normalize().trim();

const digestOf = (typed: string): Buffer => createHash('sha256').update(tidy(typed)).digest();

let lastKey: Promise<unknown> = Promise.resolve();

/** Makes guessing slow for whoever gets hold of a saved room. One runs at a time, to leave threads for the disk. */
function keyOf(digest: Buffer, salt: string): Promise<Buffer> {
  const derive = (): Promise<Buffer> =>
    new Promise((resolve, reject) =>
      scrypt(digest, salt, SCRYPT.keyBytes, { cost: SCRYPT.cost }, (error, key) =>
        error ? reject(error) : resolve(key),
      ),
    );
  const key = lastKey.then(derive, derive);
  lastKey = key;
  return key;
}

export const isBlank = (typed: string): boolean => tidy(typed) === '';

/** One room's password. Every guess comes to the process that has the room, so the count needs no sharing. */
export class Password {
  private readonly byAddress = new RateLimiterMemory({ points: MAX_GUESSES.byAddress, duration: 60 });
  private readonly inAll = new RateLimiterMemory({ points: MAX_GUESSES.inAll, duration: 60 });

  /** A restored password has no `digest` until someone gives it, and a new one is not `saved` until that is asked for. */
  private constructor(
    private digest: Buffer | null,
    private saved: Promise<SavedPassword> | null,
  ) {}

  static of(typed: string): Password {
    return new Password(digestOf(typed), null);
  }

  static restore(saved: SavedPassword): Password {
    return new Password(null, Promise.resolve(saved));
  }

  save(): Promise<SavedPassword> {
    if (this.saved) return this.saved;
    const salt = randomBytes(SCRYPT.saltBytes).toString('base64');
    this.saved = keyOf(this.digest as Buffer, salt).then((key) => ({ salt, key: key.toString('base64') }));
    return this.saved;
  }

  /** Throws a `ServerError` for a wrong password. Past the limit it refuses the right one too, or guessing could go on. */
  async check(guess: string, address: string): Promise<void> {
    if (isBlank(guess)) throw new ServerError(REFUSAL.password, 'This room has a password.');
    try {
      await this.byAddress.consume(address);
      await this.inAll.consume('');
    } catch {
      throw new ServerError(
        REFUSAL.tooManyGuesses,
        'There have been too many wrong passwords; wait a minute, and try again.',
      );
    }
    if (!(await this.matches(digestOf(guess)))) {
      throw new ServerError(REFUSAL.password, 'That is not this room’s password; ask its host.');
    }
    await Promise.all([this.byAddress.reward(address), this.inAll.reward('')]);
  }

  private async matches(digest: Buffer): Promise<boolean> {
    if (this.digest) return timingSafeEqual(digest, this.digest);
    const { salt, key } = await this.save();
    const isRight = timingSafeEqual(await keyOf(digest, salt), Buffer.from(key, 'base64'));
    if (isRight) this.digest = digest;
    return isRight;
  }
}
