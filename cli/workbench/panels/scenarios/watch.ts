import { ask } from '../../page/ask.ts';
import type { Workbench } from '../../page/contract.ts';
import { coalesced } from '../../page/session/latest.ts';
import { type Signal, signal } from '../../page/signal.ts';
import type { Progress } from '../../probe/suite.ts';

/** Runs the scenarios when the preview has started, and after every save. The server works only while it is asked. */
export function watchScenarios(
  { folder, preview }: Workbench,
  onFault: (error: unknown) => void,
): Signal<Progress | null> {
  const progress = signal<Progress | null>(null);
  const run = coalesced(async () => {
    let latest: Progress;
    do {
      latest = await ask('runScenarios', {});
      progress.set(latest);
    } while (latest.compiles && !latest.covered);
  }, onFault);
  const stopWaiting = preview.visit.subscribe(() => {
    stopWaiting();
    run();
  });
  let { revision } = folder.get();
  folder.subscribe(() => {
    if (revision !== folder.get().revision) run();
    ({ revision } = folder.get());
  });
  return progress;
}
