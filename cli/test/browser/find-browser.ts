import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * The Chromium for browser tests: the one that `CHROMIUM` names, by path or as a command, else the first on `PATH`.
 * `undefined` means Playwright's own.
 */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => folder !== '');
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  if (!env.CHROMIUM) return NAMES.flatMap(onPath).find(isProgram);

  const chosen = [resolve(env.CHROMIUM), ...onPath(env.CHROMIUM)].find(isProgram);
  if (chosen !== undefined) return chosen;
  throw new Error(`CHROMIUM is set to "${env.CHROMIUM}", which is not a program. Correct it, or unset it.`);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
