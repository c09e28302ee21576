import { encode } from '@msgpack/msgpack';
import CRC32 from 'crc-32';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockWriter, FILE_HEADER, readBlocks } from './blocks.ts';
import { REPLAY_LIMITS, Replay, ReplayError, verify } from './index.ts';
import { INPUT_COLUMNS } from './input-track.ts';
import { MOTION_COLUMNS } from './motion.ts';
import { packTable, unpackTable } from './table.ts';
import { recordHall, recordWorks } from './testing/record.ts';

// The opening, the head, then frames and scenes for 300, 300 and 20 ticks, and the end.
const { pieces, writesBy, bytes } = recordHall(620);
const [HEAD, FRAMES, SCENES] = [0, 1, 2];
const sizeOf = (count) => Buffer.concat(pieces.slice(0, count)).length;

/** Null for a refusal. Any other throw fails the test. */
function opened(file) {
  try {
    const replay = new Replay(file);
    replay.readThrough();
    return replay;
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}

/** A file with right checksums, and one block's note or body changed. */
function forged(file, index, change) {
  const blocks = Array.from(readBlocks(file), ({ note, body }) => ({ note, body: body() }));
  change(blocks[index]);
  const writeBlock = blockWriter();
  return Buffer.concat([FILE_HEADER, ...blocks.map(({ note, body }) => writeBlock(note ?? {}, encode(body)))]);
}

/** The ticks that lie wholly before a place in the file. */
const ticksBefore = (offset) => [620, 600, 300].find((_, back) => offset >= sizeOf(8 - 2 * back));

test('a file that is cut anywhere plays every whole block before the cut, and says so', () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), (length) => {
      const replay = length < sizeOf(4) ? opened(bytes.subarray(0, length)) : new Replay(bytes.subarray(0, length));
      expect(replay?.ticks).toBe(ticksBefore(length));
      if (replay) expect(replay.warning).toMatch(/^the file is cut short; its first \d+\.\d s can be played\.$/);
    }),
    { numRuns: Math.ceil(Number(process.env.RUNS) / 3) },
  );
});

test('a change to any byte is noticed, and what comes before it plays', () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (offset, flip) => {
      const changed = Buffer.from(bytes);
      changed[offset] ^= flip;
      const replay = offset < sizeOf(4) ? opened(changed) : new Replay(changed);
      expect([replay?.ticks, replay?.complete ?? false]).toEqual([ticksBefore(offset), false]);
    }),
    { numRuns: Math.ceil(Number(process.env.RUNS) / 3) },
  );
});

test('whenever the recorder is stopped, what it has written plays to within 5 s of that moment', () => {
  for (const [tick, count] of writesBy.entries()) {
    if (count !== writesBy[tick + 1])
      expect(tick - (opened(bytes.subarray(0, sizeOf(count)))?.ticks ?? 0)).toBeLessThan(300);
  }
});

test.each([
  ['no end', pieces.slice(0, -1), 620, 'is cut short'],
  ['a block left out', pieces.toSpliced(4, 2), 300, 'has a part missing'],
  ['something after its end', [...pieces, pieces[2]], 620, 'is damaged'],
])('a file with %s plays what it can, and fails to verify', (_, parts, ticks, cause) => {
  const replay = new Replay(Buffer.concat(parts));
  expect(verify(replay)).toMatchObject({ verified: false, ticks, reason: expect.stringContaining(cause) });
});

describe('is refused', () => {
  /** A block whose prefix claims that its body inflates to `length`. */
  function claiming(block, length) {
    const changed = Buffer.from(block);
    changed.writeUInt32BE(length, 12);
    changed.writeInt32BE(CRC32.buf(changed.subarray(4)), 0);
    return changed;
  }
  const bomb = (claim) => claiming(blockWriter()([...readBlocks(bytes)][HEAD].note, new Uint8Array(100_000)), claim);

  test.each([
    ['an empty file', () => Buffer.alloc(0), 'the file is empty.'],
    ['another kind of file', () => Buffer.from('{"format": 1, "rows": []}'), 'the file is not a Throughline replay.'],
    [
      'a newer format',
      () => Buffer.from([...FILE_HEADER.slice(0, -1), 3]),
      'format 3, but this version reads format 2; update Throughline.',
    ],
    [
      'a huge file',
      () => Buffer.concat([FILE_HEADER], REPLAY_LIMITS.fileBytes + 1),
      'is larger than the limit of 64 MB',
    ],
    [
      'a block that inflates too far',
      () => Buffer.concat([FILE_HEADER, bomb(REPLAY_LIMITS.blockBytes + 1)]),
      'inflates past the limit of 16 MB',
    ],
    ['one that lies about that', () => Buffer.concat([FILE_HEADER, bomb(100)]), 'is damaged before its first scene'],
  ])('%s', (_, file, message) => {
    expect(() => new Replay(file())).toThrow(message);
  });

  test('blocks that together inflate too far', () => {
    const empty = claiming(
      blockWriter()({ type: 'scenes', from: 300, ticks: 0, markers: [], players: [] }, encode(0)),
      16e6,
    );
    expect(() => new Replay(Buffer.concat([...pieces.slice(0, 4), ...Array(63).fill(empty)]))).toThrow(
      'the limit of 1000 MB',
    );
  });
});

describe('with right checksums', () => {
  const short = recordHall(45).bytes;

  /** Holds right throughout. */
  function steer(seat) {
    const table = unpackTable(INPUT_COLUMNS, 45, seat[0]);
    for (let row = 0; row < 45; row++) table.cells[row * INPUT_COLUMNS.length + 1] = 100;
    seat[0] = packTable(table);
  }

  /** Moves a body along x, for one tick. */
  function nudge(motion) {
    const table = unpackTable(MOTION_COLUMNS, motion[1], motion[2]);
    table.cells[30 * MOTION_COLUMNS.length] += 3;
    motion[2] = packTable(table);
  }

  test.each([
    ['an input', FRAMES, ({ body }) => steer(body[1][0])],
    ['a hash', FRAMES, ({ note }) => Object.assign(note, { hash: 1 })],
    ['a place in a scene', SCENES, ({ body }) => nudge(body[3][0])],
    ['the time of solving', SCENES, ({ body }) => Object.assign(body[0], { solvedTick: 1000 })],
    ['the level', HEAD, ({ body }) => Object.assign(body, { gravity: 19 })],
  ])('a change to %s still plays, but fails to verify', (_, index, change) => {
    const replay = new Replay(forged(short, index, change));
    expect([replay.complete, verify(replay).reason]).toEqual([
      true,
      expect.stringContaining('do not give the recorded game'),
    ]);
  });

  test('an unsound block ends the replay when it is reached', () => {
    const replay = new Replay(forged(bytes, SCENES + 2, ({ body }) => body[3].pop()));
    expect([replay.sceneAt(450).tick, replay.ticks, replay.complete]).toEqual([1300, 300, false]);
  });

  test('a block with the motion of more bodies than a scene can hold is unsound', () => {
    const withSpares = (count) =>
      opened(forged(bytes, SCENES + 2, ({ body }) => body[3].push(...Array(count).fill(body[3][0].with(0, 999)))));
    expect([withSpares(200).ticks, withSpares(203).ticks]).toEqual([620, 300]);
  });

  test('any value in any place gives a refusal, a warning or a verdict', () => {
    // Each case loads and simulates a level with every element in it, so only the long run has the full match.
    const ticks = Math.min(45, Math.ceil(Number(process.env.RUNS) / 20));
    const sound = recordWorks(ticks).bytes;
    const odd = fc.oneof(
      fc.constantFrom(-1, 0, 7, 1e9, 1e300, Number.NaN, null, '', [], {}),
      fc.jsonValue({ maxDepth: 2 }),
    );
    fc.assert(
      fc.property(fc.nat(SCENES), fc.array(fc.nat(), { minLength: 2, maxLength: 7 }), odd, (index, path, value) => {
        const file = forged(sound, index, (block) => {
          let [parent, key] = [{ block }, 'block'];
          for (const pick of path) {
            const keys = typeof parent[key] === 'object' ? Object.keys(parent[key] ?? {}) : [];
            if (keys.length > 0) [parent, key] = [parent[key], keys[pick % keys.length]];
          }
          parent[key] = value;
        });
        const replay = opened(file);
        if (replay) expect(verify(replay).ticks).toBeLessThanOrEqual(ticks);
      }),
      { numRuns: Math.ceil(Number(process.env.RUNS) / 2) },
    );
  });
});

describe("one tick's events", () => {
  const withEvents = (count) =>
    forged(bytes, SCENES + 2, ({ body }) => {
      body[2] = [[1, Array(count).fill({ type: 'jump', body: 0 })]];
    });

  test('all play, up to the most that a list may hold', () => {
    expect(new Replay(withEvents(4096)).eventsBetween(300, 301)).toHaveLength(4096);
  });

  test('count as damage beyond that, and the ticks before them still play', () => {
    const replay = new Replay(withEvents(4097));
    replay.readThrough();
    expect([replay.ticks, replay.warning]).toEqual([300, 'the file is damaged; its first 5.0 s can be played.']);
  });
});
