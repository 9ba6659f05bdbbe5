import { join, resolve } from 'node:path';
import type { JourneyFolder } from './journey-folder.ts';
import type { Terminal } from './terminal.ts';

/** Where a journey's backend keeps its database, given the `--data` option. */
export function dataFolder(option: string | undefined, folder: JourneyFolder, terminal: Terminal): string {
  return option === undefined ? join(folder.path, '.data') : resolve(terminal.cwd, option);
}
