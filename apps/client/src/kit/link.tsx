import type { AnchorHTMLAttributes, JSX } from 'preact';
import { hrefOf } from '../lib/base-path.ts';

interface Props
  extends Pick<AnchorHTMLAttributes<HTMLAnchorElement>, 'class' | 'children' | 'aria-label' | 'aria-current'> {
  /** One of the game's own paths. */
  readonly to: string;
  readonly isNewTab?: boolean;
  readonly router: { go(path: string): void };
}

/** A link that goes by the router, and can still be copied or opened in a new tab. */
export function Link({ to, router, isNewTab, ...rest }: Props): JSX.Element {
  if (isNewTab) return <a href={hrefOf(to)} target="_blank" rel="noopener" {...rest} />;
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    router.go(to);
  };
  return <a href={hrefOf(to)} onClick={follow} {...rest} />;
}
