import type { JSX } from 'preact';
import {
  changeSettings,
  MAX_VIEW_DEPTH,
  MIN_GAME_SPEED,
  type Settings,
  settings,
} from '../../engine/settings/settings.ts';
import { Choice, Setting, Slider, Toggle } from '../../kit/fields.tsx';

const VOLUMES = [
  ['master', 'Master volume'],
  ['effects', 'Effects'],
  ['ambience', 'Ambience'],
  ['music', 'Music'],
] as const;

const CAMERAS: Record<Settings['camera'], string> = {
  auto: 'Auto',
  chamber: 'Chamber',
  follow: 'Follow',
  carried: 'Carried',
};

const CAMERA_NOTES: Record<Settings['camera'], string> = {
  auto: 'Picks a camera to suit the chamber and the screen.',
  chamber: 'Shows the whole chamber, and keeps still.',
  follow: 'Stays upright, and tracks your robot.',
  carried: 'Goes through portals with you, and turns as you do.',
};

const QUALITIES: Record<Settings['quality'], string> = { auto: 'Auto', high: 'High', low: 'Low', off: 'Off' };

/** A fraction of 1, so that twenty presses of an arrow key cross a whole slider. */
const STEP = 0.05;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function GamePage(): JSX.Element {
  const { volumes, camera, viewDepth, reducedMotion, gameSpeed } = settings.value;
  return (
    <>
      <section data-column>
        {VOLUMES.map(([name, label]) => (
          <Slider
            key={name}
            {...{ label, min: 0, max: 1, step: STEP, value: volumes[name] }}
            text={volumes[name] === 0 ? 'Off' : percent(volumes[name])}
            set={(volume) => changeSettings({ volumes: { ...volumes, [name]: volume } })}
          />
        ))}
        <Slider
          {...{ label: 'Solo game speed', min: MIN_GAME_SPEED, max: 1, step: STEP, value: gameSpeed }}
          text={percent(gameSpeed)}
          set={(gameSpeed) => changeSettings({ gameSpeed })}
        />
        <Toggle label="Story" isOn={settings.value.story} set={(story) => changeSettings({ story })} />
      </section>
      <section data-column>
        <Setting note={CAMERA_NOTES[camera]}>
          Camera
          <Choice label="Camera" names={CAMERAS} value={camera} set={(camera) => changeSettings({ camera })} />
        </Setting>
        <Slider
          {...{ label: 'View depth', min: 1, max: MAX_VIEW_DEPTH, step: 1, value: viewDepth }}
          text={
            viewDepth === MAX_VIEW_DEPTH ? 'Endless' : `${viewDepth} ${viewDepth === 1 ? 'portal' : 'portals'} deep`
          }
          set={(viewDepth) => changeSettings({ viewDepth })}
        />
        <Setting note="Auto turns it down if the game runs slowly.">
          Light quality
          <Choice
            label="Light quality"
            names={QUALITIES}
            value={settings.value.quality}
            set={(quality) => changeSettings({ quality })}
          />
        </Setting>
        <Setting note="No particles, streaks or camera glides.">
          <Toggle
            label="Reduced motion"
            isOn={reducedMotion}
            set={(reducedMotion) => changeSettings({ reducedMotion })}
          />
        </Setting>
      </section>
    </>
  );
}
