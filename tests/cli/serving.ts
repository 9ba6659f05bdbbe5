import type { Terminal } from '../../cli/terminal.ts';
import type { workspace } from './workspace.ts';

/** Runs `journey serve` on a free port for as long as `use` takes, and hands it the URLs that were printed. */
export async function whileServing(
  { journey }: ReturnType<typeof workspace>,
  { args, env = {} }: { args: string[]; env?: Terminal['env'] },
  use: (urls: string[]) => Promise<void>,
): Promise<void> {
  const stop = new AbortController();
  let finished: Promise<unknown> | undefined;
  const printed = await new Promise<string>((out, err) => {
    finished = journey(['serve', ...args, '--port', '0'], { env, out, err, stopSignal: () => stop.signal });
  });
  try {
    await use(printed.match(/http:\S+/g) ?? []);
  } finally {
    stop.abort();
    await finished;
  }
}
