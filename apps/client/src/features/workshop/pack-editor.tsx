import { useSignal } from '@preact/signals';
import { type LevelSummary, PACK_API, type Pack, WORKSHOP_LIMITS } from '@throughline/netcode/community';
import { ArrowDown, ArrowUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { settings } from '../../engine/settings/settings.ts';
import { classes } from '../../kit/classes.ts';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { IconButton } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { callApi } from '../../session/community/api.ts';
import { useAction } from '../../session/community/use-action.ts';
import type { Router } from '../../session/router.ts';
import { packPath } from '../../session/workshop/paths.ts';
import { NameField } from '../../widgets/join/name-field.tsx';
import { Frame, WORKSHOP_PLACE } from '../../widgets/workshop/frame.tsx';
import { LevelPicture } from '../../widgets/workshop/level-picture.tsx';
import { playersText } from '../../widgets/workshop/words.ts';
import { WorkshopDialog } from '../../widgets/workshop/workshop-dialog.tsx';
import { backToWorkshop } from './back.ts';
import styles from './pages.module.css';

interface Props {
  readonly router: Router;
  /** Null makes a new one. */
  readonly pack: Pack | null;
  /** Leaves the editor. It is also called once changes to a pack are saved. */
  cancel(): void;
}

const { nameLength, descriptionLength, levelsPerPack } = WORKSHOP_LIMITS;

export function PackEditor({ router, pack, cancel }: Props): JSX.Element {
  const draft = useSignal({
    name: pack?.name ?? '',
    description: pack?.description ?? '',
    levels: pack?.levels ?? [],
    isAdding: false,
  });
  const change = (fields: Partial<typeof draft.value>): void => {
    draft.value = { ...draft.value, ...fields };
  };
  const [{ name, description, levels, isAdding }, { run, error }] = [draft.value, useAction()];
  const placeOf = ({ id }: LevelSummary): number => levels.findIndex((level) => level.id === id);
  const toggle = (level: LevelSummary): void =>
    change({
      levels: placeOf(level) >= 0 ? levels.toSpliced(placeOf(level), 1) : [...levels, level].slice(0, levelsPerPack),
    });
  const save = async (): Promise<void> => {
    if (levels.length === 0) throw new Error('Add a level first.');
    const fields = { name, description, levels: levels.map(({ id }) => id), author: settings.value.name };
    if (pack) await callApi(PACK_API.edit, { ...fields, id: pack.id }).then(cancel);
    else router.replace(packPath((await callApi(PACK_API.create, fields)).id));
  };
  const remove = (id: string): Promise<void> =>
    callApi(PACK_API.remove, { id }).then(() => router.replace('/workshop?view=mine'));
  return (
    <Frame
      router={router}
      title={pack ? 'Edit your pack' : 'Make a pack'}
      byline="Anyone’s levels, in the order that you choose."
      back={backToWorkshop()}
      place={WORKSHOP_PLACE}
    >
      <form
        class={classes(kit.card, styles.packForm)}
        onSubmit={(event) => {
          event.preventDefault();
          void run(save);
        }}
      >
        <label>
          <span>Pack name</span>
          <input
            type="text"
            dir="auto"
            required
            maxLength={nameLength}
            value={name}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
          />
        </label>
        <label>
          <span>Description</span>
          <input
            type="text"
            dir="auto"
            placeholder="Optional"
            maxLength={descriptionLength}
            value={description}
            onInput={({ currentTarget }) => change({ description: currentTarget.value })}
          />
        </label>
        <NameField placeholder="Shown with the pack" />
        <Order levels={levels} set={(next) => change({ levels: next })} />
        <button type="button" class={styles.newPack} onClick={() => change({ isAdding: true })}>
          Add levels
        </button>
        {error && (
          <p class={kit.warning} role="alert">
            {error}
          </p>
        )}
        <div class={styles.actions}>
          <button type="submit" class={kit.primary}>
            {pack ? 'Save' : 'Publish pack'}
          </button>
          <button type="button" onClick={cancel}>
            Cancel
          </button>
          {pack && (
            <ConfirmButton
              class={styles.danger}
              label="Delete"
              confirmLabel="Delete this pack?"
              onConfirm={() => run(() => remove(pack.id))}
            />
          )}
        </div>
      </form>
      {isAdding && (
        <WorkshopDialog
          title="Add levels"
          exit={{ label: 'Done', act: () => change({ isAdding: false }) }}
          tagOf={(level) => (placeOf(level) >= 0 ? `Number ${placeOf(level) + 1}` : undefined)}
          choose={toggle}
          close={() => change({ isAdding: false })}
        >
          <p role="status">
            {levels.length} of {levelsPerPack} at most. Choose a level again to take it out.
          </p>
        </WorkshopDialog>
      )}
    </Frame>
  );
}

function Order({ levels, set }: { levels: LevelSummary[]; set(levels: LevelSummary[]): void }): JSX.Element {
  const move = (from: number, to: number): void => {
    const [level, other, focused] = [levels[from], levels[to], document.activeElement];
    if (level && other) set(levels.with(from, other).with(to, level));
    // A row that is moved in the page loses the focus.
    requestAnimationFrame(() => focused instanceof HTMLElement && focused.focus());
  };
  return (
    <ol class={styles.order} aria-label="Levels in this pack">
      {levels.map((level, index) => (
        <li key={level.id}>
          <b>{index + 1}</b>
          <LevelPicture level={level} class={styles.small} />
          <p>
            <bdi>{level.name}</bdi>{' '}
            <small>
              {playersText(level)} · <bdi>{level.author}</bdi>
            </small>
          </p>
          <IconButton icon={ArrowUp} label={`Move ${level.name} up`} act={() => move(index, index - 1)} />
          <IconButton icon={ArrowDown} label={`Move ${level.name} down`} act={() => move(index, index + 1)} />
          <IconButton icon={X} label={`Take out ${level.name}`} act={() => set(levels.toSpliced(index, 1))} />
        </li>
      ))}
    </ol>
  );
}
