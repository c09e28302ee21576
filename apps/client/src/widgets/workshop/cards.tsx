import type { LevelSummary, Pack } from '@throughline/netcode/community';
import { Check, Heart, Play, Sparkles } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Icon } from '../../kit/icon.tsx';
import { Link } from '../../kit/link.tsx';
import { isCleared } from '../../session/workshop/progress.ts';
import styles from './cards.module.css';
import { LevelPicture } from './level-picture.tsx';
import { clearShare, counted, percent, playersText } from './words.ts';

/** What a card does: it leads to a page, or in a dialog, it is chosen. */
export type Target = Pick<Parameters<typeof Link>[0], 'to' | 'router'> | (() => void);

/** Thumbnails on a pack's card. */
const PACK_PICTURES = 6;

const STATUS_TAGS = { public: null, unpublished: 'Unpublished', hidden: 'Hidden by the host' } as const;

function Card({
  target,
  children,
  footer,
  ...rest
}: {
  target: Target;
  class: string | undefined;
  children: ComponentChildren;
  footer?: ComponentChildren;
}): JSX.Element {
  const shared = { class: classes(styles.card, rest.class), children };
  return (
    <li>
      {typeof target === 'function' ? (
        <button type="button" onClick={target} {...shared} />
      ) : (
        <Link {...target} {...shared} />
      )}
      {footer}
    </li>
  );
}

export function Cards({
  label,
  isWide,
  children,
}: {
  label: string;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <ul class={classes(styles.cards, isWide && styles.wide)} aria-label={label}>
      {children}
    </ul>
  );
}

interface LevelCardProps {
  readonly level: LevelSummary;
  readonly target: Target;
  /** Its place in a pack, from 1. */
  readonly number?: number | undefined;
  /** Such as "Next". */
  readonly tag?: string | undefined;
  /** Goes under the card, for buttons of its own. */
  readonly footer?: ComponentChildren;
}

export function LevelCard({ level, target, number, tag, footer }: LevelCardProps): JSX.Element {
  const [share, label] = [clearShare(level), tag ?? STATUS_TAGS[level.status]];
  return (
    <Card target={target} class={styles.level} footer={footer}>
      <LevelPicture level={level} />
      <span class={styles.name}>
        {number !== undefined && <b>{number}</b>} <bdi>{level.name}</bdi>{' '}
        {isCleared(level) && <Check class={styles.solved} role="img" aria-label="Solved" />}
      </span>
      <span class={styles.facts}>
        <bdi>{level.author}</bdi> {share !== null && <span class={styles.share}>{percent(share)} clear</span>}{' '}
        <Count icon={Play} text={counted(level.plays, 'play')} />{' '}
        <Count icon={Heart} text={counted(level.likes, 'like')} />
      </span>
      <span class={styles.tags}>
        <small>{playersText(level)}</small> {label && <small data-is-marked>{label}</small>}
        {level.isFeatured && <Sparkles role="img" aria-label="Featured" />}
      </span>
    </Card>
  );
}

/** A number beside its icon. `text` is the number and its noun, which only screen readers get. */
function Count({ icon, text }: { icon: typeof Heart; text: string }): JSX.Element {
  return (
    <span role="img" aria-label={text} title={text}>
      <Icon icon={icon} />
      {text.split(' ')[0]}
    </span>
  );
}

export function PackProgress({ pack: { levels } }: { pack: Pack }): JSX.Element | null {
  const puzzles = levels.filter(({ mechanics }) => !mechanics.includes('sandbox'));
  const solved = puzzles.filter(isCleared).length;
  if (puzzles.length === 0) return null;
  return (
    <span class={styles.progress}>
      <progress value={solved} max={puzzles.length} aria-hidden="true" />
      {solved} of {puzzles.length} solved
    </span>
  );
}

export function PackCard({ pack, target }: { pack: Pack; target: Target }): JSX.Element {
  return (
    <Card target={target} class={styles.pack}>
      <span class={styles.about}>
        <small>{pack.isHidden ? 'Hidden by the host' : pack.isFeatured ? 'Featured pack' : 'Pack'}</small>{' '}
        <bdi class={styles.title}>{pack.name}</bdi>{' '}
        <span>
          {counted(pack.levels.length, 'level')} · <bdi>{pack.author}</bdi>
        </span>{' '}
        <PackProgress pack={pack} />
      </span>
      <span class={styles.strip}>
        {pack.levels.slice(0, PACK_PICTURES).map((level) => (
          <LevelPicture key={level.id} level={level} />
        ))}
      </span>
    </Card>
  );
}
