import { useSignal } from '@preact/signals';
import { PROFILE_DATA_API } from '@throughline/netcode/community';
import { ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { settings } from '../../engine/settings/settings.ts';
import { Alert } from '../../kit/alert.tsx';
import { classes } from '../../kit/classes.ts';
import { ConfirmButton } from '../../kit/confirm-button.tsx';
import { Icon } from '../../kit/icon.tsx';
import kit from '../../kit/kit.module.css';
import { useAction } from '../../session/community/use-action.ts';
import { useApi } from '../../session/community/use-api.ts';
import type { Arrival } from '../../session/profile/export.ts';
import { forgetProfile, otherProfiles, switchProfile } from '../../session/profile/other-profiles.ts';
import type { Router, Screen } from '../../session/router.ts';
import { Absence } from '../../widgets/workshop/absence.tsx';
import { Frame, WORKSHOP_PLACE } from '../../widgets/workshop/frame.tsx';
import { ArrivalDialog, LinkArrival } from './arrival.tsx';
import { DeviceLink } from './device-link.tsx';
import { Identity, LatestRuns } from './identity.tsx';
import { OwnData } from './own-data.tsx';
import styles from './profile.module.css';

export function profileScreen(router: Router): Screen {
  // A browser sends the part after # to no server, in a request or a Referer.
  const token = new URLSearchParams(location.hash.slice(1)).get('link');
  return { kind: 'page', view: <ProfilePage key={location.href} router={router} token={token} /> };
}

function ProfilePage({ router, token }: { router: Router; token: string | null }): JSX.Element {
  const { data, error, reload } = useApi(PROFILE_DATA_API.read, {});
  const [arriving, news, changes] = [useSignal<Arrival | string | null>(token), useSignal(''), useSignal(0)];
  const holdings = data?.holdings ?? null;
  const ownName = holdings?.profile.name || settings.value.name;
  /** Call it once this browser may have become another profile. */
  const tell = (text: string): void => {
    [arriving.value, news.value] = [null, text];
    changes.value++;
    router.setAddress('/profile');
    reload();
    document.querySelector('main')?.scrollTo(0, 0);
  };
  const arrival = { ownName, close: tell };
  return (
    <Frame
      router={router}
      title="Your profile"
      byline="No sign-up and no password: it lives in this browser."
      back={{ to: '/workshop', label: 'Workshop' }}
      place={WORKSHOP_PLACE}
      actions={
        holdings?.profile.isAdmin && (
          <button type="button" onClick={() => router.go('/admin')}>
            <Icon icon={ShieldCheck} /> Admin
          </button>
        )
      }
    >
      <p class={classes(kit.card, styles.news)} role="status">
        {news.value}
      </p>
      <Absence error={error} isLoading={!data} />
      {data && (
        <div key={changes.value} class={styles.columns}>
          <div data-column>
            <Identity {...{ router, holdings, reload }} />
            {holdings && <LatestRuns router={router} holdings={holdings} />}
            <OtherProfiles ownName={ownName} tell={tell} />
          </div>
          <div data-column>
            <DeviceLink {...{ holdings, reload }} />
            <OwnData
              {...{ holdings, tell }}
              arrive={(opened) => {
                arriving.value = opened;
              }}
            />
          </div>
        </div>
      )}
      {typeof arriving.value === 'string'
        ? data && <LinkArrival token={arriving.value} {...arrival} />
        : arriving.value && <ArrivalDialog arrival={arriving.value} {...arrival} />}
    </Frame>
  );
}

function OtherProfiles({ ownName, tell }: { ownName: string; tell(text: string): void }): JSX.Element | null {
  const [others, { run, error }] = [otherProfiles(), useAction()];
  if (others.length === 0) return null;
  return (
    <section class={kit.card} aria-label="Other profiles">
      <h2>Other profiles in this browser</h2>
      <ul class={styles.others}>
        {others.map((other, index) => {
          const name = other.name || 'No name';
          const use = async (): Promise<void> => {
            switchProfile(other, ownName);
            tell(`This browser is now \u2068${name}\u2069.`);
          };
          const forget = (): void => {
            forgetProfile(other);
            tell(`This browser has forgotten \u2068${name}\u2069.`);
          };
          return (
            <li key={index}>
              <bdi>{name}</bdi>
              <button type="button" aria-label={`Switch to ${name}`} onClick={({ detail }) => detail < 2 && run(use)}>
                Switch to it
              </button>
              <ConfirmButton label="Forget" confirmLabel="Lose it for good?" subject={name} onConfirm={forget} />
            </li>
          );
        })}
      </ul>
      <Alert text={error} />
    </section>
  );
}
