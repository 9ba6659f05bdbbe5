import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isDropping } from '../../engine/compiler/source/folders.ts';
import type { JourneyFolder } from '../journey-folder.ts';
import { printable } from '../report/excerpt.ts';
import { explainError } from '../report/explain-error.ts';
import { shownPath } from '../report/findings.ts';
import type { Terminal } from '../terminal.ts';

/** Long enough for a save, a rename or a checkout to be seen as one change. */
const QUIET_MS = 150;
const SHOWN_FILES = 3;

/** Vim tries a folder out with a file called 4913, and JetBrains editors save by way of `___jb_tmp___`. */
const isIgnored = (name: string): boolean => isDropping(name) || /^(node_modules|4913)$|___jb_\w+___$/.test(name);

/** Runs now and after each change in the folder, one run at a time, until `stopped`. No failure of a run ends it. */
export async function watchFolder(
  folder: JourneyFolder,
  run: () => Promise<unknown>,
  stopped: AbortSignal,
  terminal: Terminal,
): Promise<void> {
  const changed = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  let wake = (): void => undefined;
  const isStopped = (): boolean => stopped.aborted;
  const report = (error: unknown): void => terminal.err(`error: ${explainError(error, terminal)}\n`);

  const watcher = watch(folder.path, {
    ignoreInitial: true,
    ignored: (path) => relative(folder.path, path).split(sep).some(isIgnored),
  });
  watcher.on('all', (event, path) => {
    if (event === 'addDir' || event === 'unlinkDir') return;
    changed.add(shownPath(folder, relative(folder.path, path)));
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      wake();
    }, QUIET_MS);
  });
  watcher.on('error', report);
  stopped.addEventListener('abort', () => wake());

  try {
    await once(watcher, 'ready');
    while (!isStopped()) {
      await run().catch((error: unknown) => isStopped() || report(error));
      if (isStopped()) return;
      terminal.out(`\nWatching ${folder.shown} for changes. Press Ctrl+C to stop.\n`);
      while (!isStopped() && (changed.size === 0 || timer)) await new Promise<void>((resolve) => (wake = resolve));
      if (!isStopped()) terminal.out(`\nChanged: ${listed([...changed])}\n`);
      changed.clear();
    }
  } finally {
    clearTimeout(timer);
    await watcher.close();
  }
}

function listed(files: readonly string[]): string {
  const more = files.length > SHOWN_FILES ? ` and ${files.length - SHOWN_FILES} more` : '';
  return printable(files.toSorted().slice(0, SHOWN_FILES).join(', ')) + more;
}
