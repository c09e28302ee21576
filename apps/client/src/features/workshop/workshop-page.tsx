import { useSignal } from '@preact/signals';
import { Hammer, ListPlus, UserRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import type { Router } from '../../session/router.ts';
import { levelPath, packPath } from '../../session/workshop/paths.ts';
import { Browser } from '../../widgets/workshop/browser.tsx';
import { type Browsing, EVERYTHING } from '../../widgets/workshop/filters.tsx';
import { Frame, WORKSHOP_PLACE } from '../../widgets/workshop/frame.tsx';
import { leadBackTo } from './back.ts';
import { CurrentContests } from './contests/contest-list.tsx';
import styles from './pages.module.css';

function pathFor(browsing: Browsing): string {
  const changed = Object.entries(browsing).filter(([name, value]) => value !== EVERYTHING[name as keyof Browsing]);
  return changed.length === 0 ? '/workshop' : `/workshop?${new URLSearchParams(changed)}`;
}

export function WorkshopPage({ router, asked }: { router: Router; asked: Browsing }): JSX.Element {
  const browsing = useSignal(asked);
  const path = pathFor(browsing.value);
  useEffect(() => leadBackTo({ to: path, label: 'Workshop' }), [path]);
  const set = (next: Browsing): void => {
    browsing.value = next;
    router.setAddress(pathFor(next));
  };
  return (
    <Frame
      router={router}
      title="Workshop"
      byline="Levels by the people who play here. Each was solved before it went up."
      back={{ to: '/', label: 'Home' }}
      place={WORKSHOP_PLACE}
      actions={
        <>
          <button type="button" onClick={() => router.go('/profile')}>
            <Icon icon={UserRound} /> Profile
          </button>
          <button type="button" class={kit.primary} onClick={() => router.go('/editor')}>
            <Icon icon={Hammer} /> Build a level
          </button>
        </>
      }
    >
      <CurrentContests router={router} />
      <Browser
        browsing={browsing.value}
        set={set}
        levelTarget={({ id }) => ({ router, to: levelPath(id) })}
        packTarget={({ id }) => ({ router, to: packPath(id) })}
        packActions={
          <button type="button" class={styles.newPack} onClick={() => router.go(packPath('new'))}>
            <Icon icon={ListPlus} /> Make a pack
          </button>
        }
      />
    </Frame>
  );
}
