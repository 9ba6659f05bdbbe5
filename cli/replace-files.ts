import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

export interface Replacement {
  path: string;
  /** What the new content was made from. */
  before: Uint8Array | string;
  after: Uint8Array | string;
}

/**
 * Replaces each file in one step, keeping its permissions and any link to it. Throws, with every file as it was, if
 * one cannot be written or has been edited meanwhile.
 */
export function replaceFiles(replacements: readonly Replacement[]): void {
  const staged = replacements.map((each) => {
    const target = realpathSync(each.path);
    // Lint passes over hidden files, should one be left by a power cut.
    return { ...each, target, temporary: join(dirname(target), `.${randomUUID()}.tmp`) };
  });
  try {
    for (const { target, temporary, after } of staged) {
      accessSync(target, constants.W_OK);
      accessSync(dirname(target), constants.W_OK);
      writeFileSync(temporary, after, { flag: 'wx', flush: true });
      chmodSync(temporary, statSync(target).mode);
    }
    const edited = staged.find(({ target, before }) => !readFileSync(target).equals(Buffer.from(before)));
    if (edited) throw new Error(`"${edited.path}" was edited meanwhile, so nothing was changed. Run this again.`);
    for (const { temporary, target } of staged) renameSync(temporary, target);
  } finally {
    for (const { temporary } of staged) rmSync(temporary, { force: true });
  }
}
