import { randomUUID } from 'node:crypto';
import { accessSync, chmodSync, constants, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../report/explain-error.ts';
import { writablePath } from './confine.ts';
import { Refusal } from './refusal.ts';

/** `null` stands for a file that is not there. */
export interface Swap {
  file: string;
  before: Uint8Array | null;
  after: Uint8Array | null;
}

export function bytesOnDisk(root: string, file: string): Uint8Array | null {
  try {
    const path = writablePath(root, file);
    return existsSync(path) ? readFileSync(path) : null;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`"${file}" cannot be read, so nothing was changed. ${messageOf(error)}`, 500);
  }
}

export function isSameContent(a: Uint8Array | null, b: Uint8Array | null): boolean {
  return a && b ? Buffer.compare(a, b) === 0 : a === b;
}

/** Replaces, creates or removes each file in one step. Throws, with every file as it was, if one of them cannot be. */
export function writeFiles(root: string, swaps: readonly Swap[]): void {
  const staged = swaps.map((swap) => {
    const path = writablePath(root, swap.file);
    return { ...swap, path, temporary: join(dirname(path), `.${randomUUID()}.tmp`) };
  });
  const done: typeof staged = [];
  let current = '';
  try {
    for (const { file, path, temporary, before, after } of staged) {
      current = file;
      if (before) accessSync(path, constants.W_OK);
      if (after) stage(temporary, after, path);
    }
    const edited = staged.find(({ file, before }) => !isSameContent(bytesOnDisk(root, file), before));
    if (edited) throw new Refusal(`"${edited.file}" changed on disk just now, so nothing was written. Try again.`, 409);
    for (const swap of staged) {
      current = swap.file;
      if (swap.after) renameSync(swap.temporary, swap.path);
      else rmSync(swap.path, { force: true });
      done.push(swap);
    }
  } catch (error) {
    for (const { path, temporary, before } of done) {
      if (before) stage(temporary, before, path);
      if (before) renameSync(temporary, path);
      else rmSync(path, { force: true });
    }
    if (error instanceof Refusal) throw error;
    throw new Refusal(`"${current}" cannot be written, so nothing was changed. ${messageOf(error)}`, 500);
  } finally {
    for (const { temporary } of staged) if (existsSync(temporary)) rmSync(temporary);
  }
}

function stage(temporary: string, content: Uint8Array, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, content, { flag: 'wx', flush: true });
  if (existsSync(path)) chmodSync(temporary, statSync(path).mode);
}
