import { entryNamed, loadChamber, type Playable } from '@throughline/campaign';
import { workshopLevelId } from '@throughline/netcode';
import type { ContestCourse, ContestDetails } from '@throughline/netcode/community';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classes } from '../../../kit/classes.ts';
import kit from '../../../kit/kit.module.css';
import type { Router } from '../../../session/router.ts';
import { playPath } from '../../../session/workshop/paths.ts';
import { usePlayable } from '../../../session/workshop/playables.ts';
import { RankedRunButton } from '../../../widgets/boards/ranked-run.tsx';
import { RunRow } from '../../../widgets/boards/run-row.tsx';
import { writeTeamSize } from '../../../widgets/boards/words.ts';
import { Thumbnail } from '../../../widgets/chambers/thumbnail.tsx';
import styles from './contest.module.css';

/** Runs that a level shows until the visitor asks for all. Their own is always among them. */
const FIRST_RUNS = 5;

interface Props {
  readonly router: Router;
  readonly contest: ContestDetails;
}

/** The levels of a race, each with its runs. */
export function Courses({ router, contest }: Props): JSX.Element {
  return (
    <>
      {contest.courses.map((course) => (
        <Course key={course.id} {...{ router, contest, course }} />
      ))}
    </>
  );
}

function useLevel({ id, version }: ContestCourse): Playable | undefined {
  const [chamber, setChamber] = useState<Playable>();
  useEffect(() => {
    const entry = version === null ? entryNamed(id) : undefined;
    // Without it, the level only lacks its picture.
    if (entry) loadChamber(entry).then(setChamber, () => {});
  }, [id]);
  return usePlayable(version === null ? null : { id, version }) ?? chamber;
}

function Course({ router, contest, course }: Props & { course: ContestCourse }): JSX.Element {
  const [{ id, version, name, players, runs }, level, [isAll, setAll]] = [course, useLevel(course), useState(false)];
  const shown = runs.filter(({ isOwn }, index) => isAll || isOwn || index < FIRST_RUNS);
  const practice = version === null ? `/solo?chamber=${id}` : playPath({ id, version }, null);
  return (
    <section class={classes(kit.card, styles.course)} aria-label={name}>
      <header>
        <span class={styles.picture}>{level && <Thumbnail chamber={level} />}</span>
        <hgroup>
          <h3 dir="auto">{name}</h3>
          <p class={kit.footnote}>{writeTeamSize(players)}</p>
        </hgroup>
        <div>
          <button type="button" onClick={() => router.go(practice)}>
            Practise
          </button>
          {contest.status === 'open' && (
            <RankedRunButton
              class={kit.primary}
              level={version === null ? id : workshopLevelId(id, version)}
              isSolo={players === 1}
              router={router}
            />
          )}
        </div>
      </header>
      <ol aria-label="Runs">
        {shown.map((run) => (
          <RunRow key={run.replay} run={run} by={contest.by} router={router} />
        ))}
      </ol>
      {runs.length === 0 && <p class={kit.footnote}>{contest.status === 'closed' ? 'No runs.' : 'No runs yet.'}</p>}
      {shown.length < runs.length && (
        <button type="button" onClick={() => setAll(true)}>
          Show all {runs.length}
        </button>
      )}
    </section>
  );
}
