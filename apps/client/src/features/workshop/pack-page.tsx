import { useSignal } from '@preact/signals';
import { PACK_API, type Pack } from '@throughline/netcode/community';
import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useAction } from '../../session/community/use-action.ts';
import { useApi } from '../../session/community/use-api.ts';
import type { Router } from '../../session/router.ts';
import { levelPath, packPath, playPath } from '../../session/workshop/paths.ts';
import { usePlayable } from '../../session/workshop/playables.ts';
import { isCleared } from '../../session/workshop/progress.ts';
import { ReportButton } from '../../widgets/reports/report-button.tsx';
import { Absence } from '../../widgets/workshop/absence.tsx';
import { Cards, LevelCard, PackProgress } from '../../widgets/workshop/cards.tsx';
import { Frame, WORKSHOP_PLACE } from '../../widgets/workshop/frame.tsx';
import { counted } from '../../widgets/workshop/words.ts';
import { backToWorkshop } from './back.ts';
import { hostLevel } from './open.ts';
import { PackEditor } from './pack-editor.tsx';
import styles from './pages.module.css';
import { ShareLink } from './share-link.tsx';

export function PackPage({ router, id }: { router: Router; id: string }): JSX.Element {
  const [{ data: pack, error, reload }, isEditing] = [useApi(PACK_API.read, { id }), useSignal(false)];
  const next = pack?.levels.find((level) => !isCleared(level) && !level.mechanics.includes('sandbox'));
  const first = next ?? pack?.levels[0];
  const place = usePlayable(first ?? null);
  const edit = (isOn: boolean) => (): void => {
    isEditing.value = isOn;
    if (!isOn) reload();
  };
  if (pack && isEditing.value) return <PackEditor router={router} pack={pack} cancel={edit(false)} />;
  return (
    <Frame
      router={router}
      title={pack?.name ?? 'Workshop'}
      byline={
        pack && (
          <>
            {counted(pack.levels.length, 'level')}, put together by <bdi>{pack.author}</bdi>
          </>
        )
      }
      back={backToWorkshop()}
      place={error || pack?.levels.length === 0 ? WORKSHOP_PLACE : place}
      actions={
        <>
          {pack?.isOwn && (
            <button type="button" onClick={edit(true)}>
              Edit
            </button>
          )}
          {pack && !pack.isOwn && <ReportButton kind="pack" id={id} title={pack.name} />}
          {pack && !pack.isHidden && <ShareLink path={packPath(id)} />}
        </>
      }
    >
      {pack && first && <Summary {...{ router, pack, first }} />}
      <Cards label="Levels">
        {pack?.levels.map((level, index) => (
          <LevelCard
            key={level.id}
            level={level}
            number={index + 1}
            tag={level === next ? 'Next' : undefined}
            target={{ router, to: levelPath(level.id, id) }}
          />
        ))}
      </Cards>
      <Absence error={error} isLoading={!pack} isEmpty={pack?.levels.length === 0}>
        Every level in this pack has been taken down.
      </Absence>
    </Frame>
  );
}

function Summary({ router, pack, first }: { router: Router; pack: Pack; first: Pack['levels'][number] }): JSX.Element {
  const { run, isBusy, error } = useAction();
  return (
    <section class={classes(kit.card, styles.summary)} aria-label="About this pack">
      <div>
        {pack.description && <p dir="auto">{pack.description}</p>}
        {pack.isHidden && <p class={kit.warning}>The host has hidden this pack: only you can see it.</p>}
        <PackProgress pack={pack} />
        {error && (
          <p class={kit.warning} role="alert">
            {error}
          </p>
        )}
      </div>
      <button
        type="button"
        class={classes(kit.primary, kit.large, styles.play)}
        onClick={() => router.go(playPath(first, pack.id))}
      >
        <Icon icon={Play} /> {first === pack.levels[0] ? 'Play' : 'Carry on'}
      </button>
      <button
        type="button"
        class={kit.large}
        title="Open a room on this pack, and invite a friend"
        disabled={isBusy}
        onClick={() => run(() => hostLevel(router, first, pack.id))}
      >
        Host
      </button>
    </section>
  );
}
