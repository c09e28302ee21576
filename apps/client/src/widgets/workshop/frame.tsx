import type { Playable } from '@throughline/campaign';
import { loadLevel } from '@throughline/sim';
import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../kit/icon.tsx';
import { Link } from '../../kit/link.tsx';
import { useTitle } from '../../kit/use-title.ts';
import { newDoc } from '../../session/levels/level-doc.ts';
import type { Router } from '../../session/router.ts';
import { Landscape } from '../chambers/landscape.tsx';
import styles from './frame.module.css';

/** Where the workshop itself is: among the rooftops, at sunset. */
export const WORKSHOP_PLACE: Playable = {
  id: 'workshop',
  level: loadLevel({ ...newDoc(), theme: 'rooftops', hour: 17.6 }),
};

interface Props {
  readonly router: Router;
  readonly title: string;
  /** A line under the title. */
  readonly byline?: ComponentChildren;
  readonly back: { readonly to: string; readonly label: string };
  /** A level whose place and hour are the page's scenery. Without one the sky stays dark. */
  readonly place: Playable | undefined;
  /** Goes in the top corner. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A page of the workshop: its title in a place's sky, and the rest in the ground below. */
export function Frame({ router, title, byline, back, place, actions, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class={styles.frame}>
      {place && <Landscape class={styles.landscape} playable={place} />}
      <header>
        <nav aria-label="Workshop">
          <Link class={styles.back} router={router} to={back.to}>
            <Icon icon={ArrowLeft} /> <bdi>{back.label}</bdi>
          </Link>
          {actions}
        </nav>
        <hgroup>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {byline && <p>{byline}</p>}
        </hgroup>
      </header>
      {children}
    </main>
  );
}
