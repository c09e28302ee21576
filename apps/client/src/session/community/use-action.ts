import { useSignal } from '@preact/signals';

interface Action {
  readonly isBusy: boolean;
  /** Why the last one failed. */
  readonly error: string | null;
  /** Does nothing while another is under way, so a double click acts once. A failure's message is for the player. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** What a page's buttons ask of the server, one thing at a time. */
export function useAction(): Action {
  const [isBusy, error] = [useSignal(false), useSignal<string | null>(null)];
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (isBusy.value) return;
    [isBusy.value, error.value] = [true, null];
    await work().catch(({ message }: Error) => {
      error.value = message;
    });
    isBusy.value = false;
  };
  return { isBusy: isBusy.value, error: error.value, run };
}
