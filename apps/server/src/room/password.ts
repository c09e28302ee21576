import { createHash, timingSafeEqual } from 'node:crypto';
import { ServerError } from '@colyseus/core';
import { REFUSAL } from '@throughline/netcode';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Wrong guesses in a minute: enough for a few friends on one network to mistype, and a bound on many networks at once. */
const MAX_GUESSES = { byAddress: 10, inAll: 60 };

/** Phones add a space after a word, and keyboards differ in how they make an accent. */
const tidy = (typed: string): string => typed.normalize().trim();

const digestOf = (typed: string): Buffer => createHash('sha256').update(tidy(typed)).digest();

export const isBlank = (typed: string): boolean => tidy(typed) === '';

/** One room's password. Every guess comes to the process that has the room, so the count needs no sharing. */
export class Password {
  private readonly digest: Buffer;
  private readonly byAddress = new RateLimiterMemory({ points: MAX_GUESSES.byAddress, duration: 60 });
  private readonly inAll = new RateLimiterMemory({ points: MAX_GUESSES.inAll, duration: 60 });

  constructor(typed: string) {
    this.digest = digestOf(typed);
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
    if (!timingSafeEqual(digestOf(guess), this.digest)) {
      throw new ServerError(REFUSAL.password, 'That is not this room’s password; ask its host.');
    }
    await Promise.all([this.byAddress.reward(address), this.inAll.reward('')]);
  }
}
