import { expect, test } from 'vitest';
import { plainCue } from './cue.ts';
import { SHARED_SOUNDS } from './shared-sounds.ts';
import { VoiceLimiter } from './voice-limiter.ts';

test('a crossing in every frame is heard five times a second at most, fades, and recovers', () => {
  const voices = new VoiceLimiter();
  const played = Array.from({ length: 180 }, (_, frame) => voices.admit([plainCue('crossing')], frame / 60)).flat();
  expect(played.length).toBeLessThanOrEqual(15);
  expect([played[0].strength, played.at(-1).strength]).toEqual([1, 0.3]);
  expect(voices.admit([plainCue('crossing')], 5)).toEqual([plainCue('crossing')]);
});

test('of many impacts at once, only the hardest is heard', () => {
  const impacts = [0.2, 0.9, 0.5].map((strength) => ({ ...plainCue('impact'), strength }));
  expect(new VoiceLimiter().admit(impacts, 0)).toEqual([impacts[1]]);
});

test('twelve sounds play at once, and their voices come free as they end', () => {
  const [voices, all] = [new VoiceLimiter(), Object.keys(SHARED_SOUNDS).map(plainCue)];
  expect(voices.admit(all, 0)).toHaveLength(12);
  expect(voices.admit([plainCue('click')], 0.01)).toEqual([]);
  expect(voices.admit(all, 3)).toHaveLength(12);
});
