// Settings as saved text. Every field is read by itself, so that one bad field doesn't lose the rest.

import { tidyName } from '@throughline/netcode';
import * as z from 'zod';
import type { Format } from '../../lib/storage.ts';
import { ACTIONS, type Action } from './actions.ts';
import { type BindableDevice, type Bindings, canBind, DEFAULT_BINDINGS, fewestCodes, SLOTS } from './bindings.ts';
import { DEFAULT_SETTINGS, MAX_VIEW_DEPTH, MIN_GAME_SPEED, type Settings } from './settings.ts';

/** The version is raised when a field changes its meaning. A new field needs no new one. */
export const SETTINGS_FORMAT: Format<Settings> = { version: 1, parse: parseSettings };

/** Only what differs from the defaults is kept, so that reduced motion follows the system until it is chosen. */
export function chosenIn(settings: Settings): Partial<Settings> {
  const chosen = Object.entries(settings).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  return Object.fromEntries(chosen);
}

/** What is missing or damaged takes its default. */
function parseSettings(fields: object): Settings {
  const { volumes, camera, viewDepth, reducedMotion, gameSpeed } = DEFAULT_SETTINGS;
  const volume = (name: keyof Settings['volumes']): z.ZodType<number> => z.number().min(0).max(1).catch(volumes[name]);
  const schema = z.object({
    name: z.string().transform(tidyName).catch(''),
    volumes: z
      .object({
        master: volume('master'),
        effects: volume('effects'),
        ambience: volume('ambience'),
        music: volume('music'),
      })
      .catch(volumes),
    camera: z.enum(['auto', 'chamber', 'follow', 'carried']).catch(camera),
    viewDepth: z.int().min(1).max(MAX_VIEW_DEPTH).catch(viewDepth),
    quality: z.enum(['auto', 'high', 'low', 'off']).catch(DEFAULT_SETTINGS.quality),
    reducedMotion: z.boolean().catch(reducedMotion),
    story: z.boolean().catch(DEFAULT_SETTINGS.story),
    gameSpeed: z.number().min(MIN_GAME_SPEED).max(1).catch(gameSpeed),
    keys: bindingsSchema('keys'),
    pad: bindingsSchema('pad'),
  });
  return schema.parse(fields);
}

function bindingsSchema(device: BindableDevice): z.ZodType<Bindings> {
  const defaults = DEFAULT_BINDINGS[device];
  const codes = (action: Action): z.ZodType<readonly string[] | null> =>
    z
      .array(z.string().refine((code) => canBind(device, code)))
      .min(fewestCodes(action))
      .max(SLOTS)
      .nullable()
      .catch(null);
  const shape = Object.fromEntries(ACTIONS.map((action) => [action, codes(action)]));
  // Bindings that give a key two actions fall back to the defaults, since dropping either could leave an action with no
  // key.
  return z
    .object(shape as Record<Action, z.ZodType<readonly string[] | null>>)
    .transform((saved) => withDefaults(saved, defaults))
    .refine((bindings) => {
      const all = Object.values(bindings).flat();
      return new Set(all).size === all.length && ACTIONS.every((one) => bindings[one].length >= fewestCodes(one));
    })
    .catch(defaults);
}

/** An action that is damaged, or newer than the saved settings, gets those of its default codes that are still free. */
function withDefaults(saved: Readonly<Record<Action, readonly string[] | null>>, defaults: Bindings): Bindings {
  const taken = Object.values(saved).flat();
  const bindings = { ...defaults };
  for (const action of ACTIONS)
    bindings[action] = saved[action] ?? defaults[action].filter((code) => !taken.includes(code));
  return bindings;
}
