import { CHAMBERS, SANDBOXES } from '@throughline/campaign';
import type { JSX } from 'preact';
import { firstUnsolved } from '../../session/progress/progress.ts';
import { pathTo, type Router } from '../../session/router.ts';
import { Picker } from '../../widgets/chambers/picker.tsx';

export function Chambers({ router, close }: { router: Router; close(): void }): JSX.Element {
  return (
    <Picker
      playable={[...CHAMBERS, ...SANDBOXES]}
      current={firstUnsolved(CHAMBERS)}
      tag="Next"
      hasWorkshop
      router={router}
      pick={(picked) => router.go(pathTo(picked, 'solo'))}
      close={close}
    />
  );
}
