import * as z from 'zod';
import { LIMITS, MAX_SEATS } from '../limits.ts';
import { pairRuleFields } from '../pair-rules/fields.ts';
import { HOURS_IN_A_DAY } from '../pair-rules/hour.ts';
import { portalWidth } from './fields.ts';
import { THEME_IDS } from './themes.ts';
import { BLOCK_LETTERS } from './tiles.ts';

/** The version of the level file that this release writes and reads. */
export const LEVEL_FORMAT = 1;

export const gunSchema = z.strictObject({
  fires: z.enum(['both', 'a', 'b', 'none']).default('both').describe('Which ends of its pair the gun can place'),
  widths: z.tuple([portalWidth, portalWidth]).default([2, 2]).describe('Of ends a and b, in metres'),
  ...pairRuleFields,
});

/** All of a level file but its elements and its solution. */
export const settingsSchema = z.strictObject({
  $schema: z.string().max(2000).optional().describe('Where a text editor can find this schema. The game ignores it'),
  format: z.literal(LEVEL_FORMAT),
  name: z.string().min(1).max(80).default('Untitled'),
  goal: z.string().max(200).optional().describe('One line that tells the players what to do'),
  author: z.string().min(1).max(80).optional().describe('Who made it'),
  hints: z
    .array(z.string().min(1).max(300))
    .max(LIMITS.hints)
    .optional()
    .describe('Shown one at a time, from the gentlest to the plainest'),
  par: z
    .strictObject({
      seconds: z.number().positive().max(LIMITS.runSeconds),
      portals: z.int().min(0).max(10_000),
    })
    .optional()
    .describe('The time and the number of portals to match'),
  gravity: z.number().min(0).max(1000).default(20).describe('Downward, in m/s²'),
  maxSpeed: z.number().min(1).max(500).default(60).describe('In m/s; nothing moves faster'),
  camera: z.enum(['chamber', 'follow', 'carried']).optional().describe('The one that suits it best'),
  theme: z.enum(THEME_IDS).default(THEME_IDS[0]).describe('The place that it is dressed as'),
  hour: z.number().min(0).max(HOURS_IN_A_DAY).default(12).describe('The time of day at the start'),
  sky: z.boolean().default(false).describe('Lets the sun in, once the top row has air, glass or grating in it'),
  dark: z.boolean().default(false).describe('Takes away the windows and ceiling lamps, and deepens the shade'),
  guns: z
    .array(gunSchema)
    .min(1)
    .max(MAX_SEATS)
    .prefault([{}])
    .describe('One for each seat; the list repeats if it is shorter'),
  rows: z.array(z.string().min(1).max(LIMITS.tilesOnASide)).min(1).max(LIMITS.tilesOnASide),
});

/** Checks what a sandbox's players are said to have changed in `file`. Paint can only have made blocks of other blocks. */
export function tweaksSchema(file: Settings): z.ZodType<Tweaks> {
  const shapeOf = (rows: readonly string[]): string =>
    BLOCK_LETTERS.reduce((text, letter) => text.replaceAll(letter, '#'), JSON.stringify(rows));
  const { gravity, guns, rows } = settingsSchema.shape;
  return z
    .strictObject({
      gravity: gravity.unwrap(),
      guns: guns.unwrap(),
      rows: rows.refine((all) => shapeOf(all) === shapeOf(file.rows)),
    })
    .partial();
}

export type Settings = z.output<typeof settingsSchema>;
export type Gun = z.output<typeof gunSchema>;

/** The parts of a level's file that a sandbox's players or a pickup have changed. It is replaced whole, never changed in place. */
export type Tweaks = Readonly<Partial<Pick<Settings, 'gravity' | 'guns' | 'rows'>>>;
