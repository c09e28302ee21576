import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from './dialog.tsx';

/** Dialogs whose code is not needed to start playing. */
export class OnDemand<Module> {
  private readonly loaded = signal<Module | 'failed' | null>(null);

  constructor(private readonly fetch: () => Promise<Module>) {}

  async load(): Promise<void> {
    this.loaded.value = await this.fetch().catch(() => 'failed' as const);
  }

  /** What `view` makes of the module, and until that has loaded, a dialog that says so. */
  show(close: () => void, view: (module: Module) => JSX.Element | null): JSX.Element | null {
    const module = this.loaded.value;
    if (module !== null && module !== 'failed') return view(module);
    if (module === null) void this.load();
    return (
      <Dialog title={module === null ? 'Loading…' : 'Not loaded'} close={close}>
        {module === 'failed' && (
          <p role="alert">
            The server did not answer, or has a newer game. Reload: your progress and your seat are kept.
          </p>
        )}
        <button type="button" onClick={close}>
          Back
        </button>
      </Dialog>
    );
  }
}
