import { type Level, LIMITS } from '@throughline/sim';
import { RotateCcw, SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controls } from '../../engine/input/controls.ts';
import { codeName, device, labelOf } from '../../engine/input/device.ts';
import {
  DENIALS,
  keysOf,
  PAINTS,
  THINGS,
  TOOL_KEYS,
  TOOL_PAD,
  TOOLS,
  type Tool,
} from '../../engine/input/sandbox/choices.ts';
import { Toolbox } from '../../engine/input/sandbox/toolbox.ts';
import { Icon } from '../../kit/icon.tsx';
import { useHasLasted } from '../../kit/use-has-lasted.ts';
import { Swatch, ThingIcon, TOOL_ICONS } from './icons.tsx';
import styles from './tools.module.css';
import { Tuning } from './tuning.tsx';

/** Milliseconds for which a denial is shown: time to read it twice. */
const DENIAL_MS = 4000;

const USES: Readonly<Record<Exclude<Tool, 'gun'>, string>> = {
  spawn: 'to put it there',
  drag: 'on a thing, or yourself, to move it',
  delete: 'on a thing to remove it',
  paint: 'and sweep over walls',
};

interface Props {
  readonly controls: Controls;
  readonly level: Level;
  readonly seat: number;
  /** A room's vote, for the Tune dialog. */
  readonly vote: ComponentChildren;
}

/** A sandbox's tools: a dock of them, under the chosen one's choices and a line on how to use it. */
export function Tools({ controls, level, seat, vote }: Props): JSX.Element {
  const [box] = useState(() => new Toolbox(controls.players[0], level, seat));
  useLayoutEffect(() => {
    controls.tools = box;
    return () => {
      controls.tools = null;
    };
  }, []);
  const [tool, denial, on] = [box.tool.value, box.denial.value, device.value];
  const isDenialOld = useHasLasted(denial, DENIAL_MS);
  const keyFor = (name: Tool | 'tune'): string | null => (on === 'keys' ? codeName(TOOL_KEYS[name]) : null);
  const tune = (isTuning: boolean): void => {
    box.isTuning.value = isTuning;
  };
  return (
    <section class={styles.tools} aria-label="Tools" data-tool={tool}>
      <p class={styles.denial} role="alert">
        {denial && !isDenialOld && DENIALS[denial.why]}
      </p>
      <div class={styles.options}>
        <Usage box={box} />
        <Choices box={box} />
      </div>
      <div class={styles.dock}>
        {on === 'pad' && <kbd>{codeName(TOOL_PAD.before)}</kbd>}
        {keysOf(TOOLS).map((one) => (
          <Slot
            key={one}
            name={TOOLS[one]}
            shortcut={keyFor(one)}
            isChosen={one === tool}
            choose={() => box.shortcut(TOOL_KEYS[one])}
          >
            <Icon icon={TOOL_ICONS[one]} />
          </Slot>
        ))}
        {on === 'pad' && <kbd>{codeName(TOOL_PAD.after)}</kbd>}
        <hr />
        <Slot name="Tune" shortcut={on === 'pad' ? '↑' : keyFor('tune')} choose={() => tune(true)}>
          <Icon icon={SlidersHorizontal} />
        </Slot>
        <Slot name="Reset" choose={() => controls.onMenuAction?.('restart')}>
          <Icon icon={RotateCcw} />
        </Slot>
      </div>
      {box.isTuning.value && <Tuning {...{ controls, seat, vote }} commands={box.commands} close={() => tune(false)} />}
    </section>
  );
}

function Usage({ box }: { box: Toolbox }): JSX.Element | null {
  const [tool, on] = [box.tool.value, device.value];
  if (tool === 'gun') return null;
  const isHeld = tool === 'drag' || tool === 'paint';
  const choice = tool === 'spawn' ? THINGS[box.thing.value] : tool === 'paint' ? PAINTS[box.paint.value] : null;
  return (
    <p class={styles.usage} data-usage>
      {choice && <b>{choice}</b>}
      <span>
        {isHeld ? 'Hold' : on === 'touch' && 'Tap'} {on !== 'touch' && <kbd>{labelOf('fireA', on)}</kbd>} {USES[tool]}
      </span>
      {choice && on !== 'touch' && (
        <span>
          <kbd>{labelOf('fireB', on)}</kbd> for the next
        </span>
      )}
      {tool === 'spawn' && (
        <small>
          {box.count} of {LIMITS.movingBodies}
        </small>
      )}
    </p>
  );
}

function Choices({ box: { tool, thing, paint } }: { box: Toolbox }): JSX.Element | null {
  if (tool.value !== 'spawn' && tool.value !== 'paint') return null;
  const slotsOf = <Key extends string>(
    names: Readonly<Record<Key, string>>,
    chosen: { value: Key },
    icon: (key: Key) => JSX.Element,
  ): JSX.Element[] =>
    keysOf(names).map((key) => (
      <Slot
        key={key}
        name={names[key]}
        isChosen={key === chosen.value}
        choose={() => Object.assign(chosen, { value: key })}
      >
        {icon(key)}
      </Slot>
    ));
  return (
    <div class={styles.tray}>
      {tool.value === 'spawn'
        ? slotsOf(THINGS, thing, (key) => <ThingIcon thing={key} />)
        : slotsOf(PAINTS, paint, (key) => <Swatch paint={key} />)}
    </div>
  );
}

interface SlotProps {
  readonly name: string;
  readonly shortcut?: string | null;
  readonly isChosen?: boolean;
  readonly children: ComponentChildren;
  choose(): void;
}

function Slot({ name, shortcut, isChosen, children, choose }: SlotProps): JSX.Element {
  return (
    // A click leaves the focus where it was, so that Enter goes on opening the chat.
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-pressed={isChosen}
      onMouseDown={(event) => event.preventDefault()}
      onClick={choose}
    >
      {children}
      <span>{name}</span>
      {shortcut && <small>{shortcut}</small>}
    </button>
  );
}
