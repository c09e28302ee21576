import type { JSX } from 'preact';
import { CopyButton } from '../../kit/copy-button.tsx';
import { baseUrl } from '../../lib/base-path.ts';
import { linkTo } from '../../session/online/invitation.ts';
import { useReach } from '../../session/online/use-reach.ts';

/** Copies the most widely usable link to a page. */
export function ShareLink({ path }: { path: string }): JSX.Element {
  const { link } = linkTo(path, baseUrl(), useReach()?.lanUrls ?? []);
  return <CopyButton link={link} label="Copy link" otherwise="Copy the address bar" />;
}
