import { useSignal } from '@preact/signals';
import { type OutputOf, WORKSHOP_API } from '@throughline/netcode/community';
import { loadLevel, withoutSolution, writeLevel } from '@throughline/sim';
import { CircleCheck, CircleDashed } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { settings } from '../../../engine/settings/settings.ts';
import { Dialog } from '../../../kit/dialog.tsx';
import { Choice } from '../../../kit/fields.tsx';
import { Icon } from '../../../kit/icon.tsx';
import kit from '../../../kit/kit.module.css';
import { callApi } from '../../../session/community/api.ts';
import { useAction } from '../../../session/community/use-action.ts';
import { useApi } from '../../../session/community/use-api.ts';
import type { Router } from '../../../session/router.ts';
import { noteOrigin, originOf } from '../../../session/workshop/origins.ts';
import { levelPath } from '../../../session/workshop/paths.ts';
import { Thumbnail } from '../../../widgets/chambers/thumbnail.tsx';
import { NameField } from '../../../widgets/join/name-field.tsx';
import type { EditorState } from '../state/editor-state.ts';
import { type KnownSolve, proofOf, solvesOf } from './proof.ts';
import styles from './publish.module.css';

interface Props {
  readonly editor: EditorState;
  readonly router: Router;
  /** Starts a play-test. */
  test(): void;
}

type Published = OutputOf<typeof WORKSHOP_API.publish>;

const ROBOTS = { 1: 'Solo', 2: 'Two', 3: 'Three', 4: 'Four' } as const;

/** `id` names the published level of which this is the next version. */
async function publish(editor: EditorState, solve: KnownSolve | undefined, id: string | undefined): Promise<Published> {
  editor.save();
  const [editorId, doc, { name }] = [editor.id.value, editor.doc.value, settings.value];
  const { basedOn } = originOf(editorId);
  // A copy's file names the original's maker, whom its page credits from now on.
  const signed = { ...doc, author: basedOn === undefined ? (doc.author ?? (name || undefined)) : name || undefined };
  const hasFittingSolution = typeof editor.verdict.value === 'object' && doc.solution?.players.length === solve?.robots;
  const level = writeLevel(hasFittingSolution ? signed : withoutSolution(signed));
  const proof = solve && (await proofOf(loadLevel(doc), solve));
  const published = await callApi(WORKSHOP_API.publish, { level, proof, id, basedOn, author: name });
  noteOrigin(editorId, { publishedAs: published.id });
  return published;
}

export function PublishDialog({ editor, router, test }: Props): JSX.Element {
  const close = (): void => {
    editor.isPublishing.value = false;
  };
  const doc = editor.doc.value;
  const level = useMemo(() => loadLevel(doc), [doc.rows, doc.elements]);
  const robots = editor.robots.value ?? doc.solution?.players.length ?? solvesOf(editor)[0]?.robots ?? 1;
  const playable = useMemo(() => ({ id: 'draft', level, players: robots }), [level, robots]);
  const published = useSignal<Published | null>(null);
  const done = published.value;
  return (
    <Dialog class={styles.publish} title={done ? 'Published' : 'Publish'} close={close}>
      <Thumbnail class={styles.picture} chamber={playable} />
      {done ? (
        <div class={styles.form}>
          <p role="status">
            <bdi>{doc.name}</bdi> {done.isNew ? 'is in the workshop' : 'was already in the workshop, just as it is'}
            {done.version > 1 && `, as version ${done.version}`}. The server has played your solve, and it holds.
          </p>
          <footer>
            <button
              type="button"
              class={kit.primary}
              ref={(button) => button?.focus()}
              onClick={({ detail }) => {
                // The second click of a double click on Publish may land here.
                if (detail > 1) return;
                close();
                router.go(levelPath(done.id));
              }}
            >
              Open its page
            </button>
            <button type="button" onClick={close}>
              Keep editing
            </button>
          </footer>
        </div>
      ) : (
        <Form
          {...{ editor, robots, test, close }}
          isSandbox={level.isSandbox}
          onPublished={(answer) => {
            published.value = answer;
          }}
        />
      )}
    </Dialog>
  );
}

interface FormProps extends Omit<Props, 'router'> {
  readonly robots: number;
  readonly isSandbox: boolean;
  close(): void;
  onPublished(published: Published): void;
}

function Form({ editor, robots, isSandbox, test, close, onPublished }: FormProps): JSX.Element {
  const [own, { run, isBusy, error }, choice] = [
    useApi(WORKSHOP_API.own, {}),
    useAction(),
    useSignal<'version' | 'level' | null>(null),
  ];
  const [{ name }, { publishedAs }] = [editor.doc.value, originOf(editor.id.value)];
  const earlier =
    own.data?.levels.find(({ id }) => id === publishedAs) ?? own.data?.levels.find((level) => level.name === name);
  // A name alone, such as Untitled, is too weak a reason to replace a level by default.
  const target = choice.value ?? (earlier?.id === publishedAs ? 'version' : 'level');
  const solve = isSandbox ? undefined : solvesOf(editor).find((one) => one.robots === robots);
  const [isProven, isChecking] = [isSandbox || solve !== undefined, editor.verdict.value === 'checking'];
  const setRobots = (count: number): void => {
    editor.robots.value = count;
  };
  const send = async (): Promise<void> =>
    onPublished(await publish(editor, solve, target === 'version' ? earlier?.id : undefined));
  const problem = error ?? own.error?.message;
  return (
    <div class={styles.form}>
      <label>
        <span>Level name</span>
        <input
          type="text"
          dir="auto"
          maxLength={80}
          defaultValue={name}
          onChange={({ currentTarget: { value } }) =>
            value.trim() && editor.edit((doc) => ({ ...doc, name: value.trim() }))
          }
        />
      </label>
      <NameField placeholder="Shown with the level" />
      {!isSandbox && (
        <div>
          <span>Players</span>
          <Choice<string>
            label="Players"
            names={ROBOTS}
            value={String(robots)}
            set={(count) => setRobots(Number(count))}
          />
        </div>
      )}
      {earlier && (
        <div>
          <span>As</span>
          <Choice
            label="Publish as"
            names={{ version: `Version ${earlier.version + 1}`, level: 'A new level' }}
            value={target}
            set={(next) => {
              choice.value = next;
            }}
          />
        </div>
      )}
      <p class={styles.proof} role="status" data-is-proven={isProven}>
        <Icon icon={isProven ? CircleCheck : CircleDashed} />
        {isSandbox
          ? 'It has no exit, so it is a sandbox, and needs no solve.'
          : isProven
            ? 'You have solved it. Your solve goes with it, as its proof.'
            : isChecking
              ? 'Playing its recorded solution…'
              : `Solve it as it is now, with ${robots === 1 ? 'one robot' : `${robots} robots`}. Rewind and echo count.`}
      </p>
      {problem && (
        <p class={kit.warning} role="alert">
          {problem}
        </p>
      )}
      <footer>
        {isProven || isChecking ? (
          <button
            type="button"
            class={kit.primary}
            disabled={!isProven || !own.data}
            aria-disabled={isBusy}
            onClick={() => run(send)}
          >
            {isBusy ? 'Checking…' : 'Publish'}
          </button>
        ) : (
          <button
            type="button"
            class={kit.primary}
            onClick={() => {
              setRobots(robots);
              test();
            }}
          >
            Solve it
          </button>
        )}
        <button type="button" onClick={close}>
          Close
        </button>
      </footer>
      <small class={kit.footnote}>
        Anyone who reaches this server can play it, and edit a copy that credits you. You can take it down at any time.
      </small>
    </div>
  );
}
