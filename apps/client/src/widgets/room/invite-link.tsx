import type { JSX } from 'preact';
import { CopyButton } from '../../kit/copy-button.tsx';
import { baseUrl } from '../../lib/base-path.ts';
import { invitationTo, linkTo } from '../../session/online/invitation.ts';
import type { OnlineSeat } from '../../session/online/online-seat.ts';
import { useReach } from '../../session/online/use-reach.ts';
import type { Invitation } from '../join/reach-note.tsx';

/** Null until the server has said who can reach it. */
export function useInvitation({ room: { code, lobby } }: OnlineSeat): Invitation | null {
  const known = useReach();
  if (known === null) return null;
  const [base, { lanUrls }] = [baseUrl(), known];
  const link =
    lobby.value.mode === 'play' ? invitationTo(code, base, lanUrls) : linkTo(`/editor/${code}`, base, lanUrls);
  return { ...link, isLoopbackOnly: known.isLoopbackOnly };
}

export function CopyLink({ link }: Pick<Invitation, 'link'>): JSX.Element {
  return (
    <>
      <input readOnly aria-label="Invite link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      <CopyButton link={link} label="Copy link" otherwise="Select it to copy" isPrimary />
    </>
  );
}
