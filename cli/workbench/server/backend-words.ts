import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { backendCode } from '../../../engine/compiler/analysis/backend-words.ts';
import { filesIn } from '../../journey-folder.ts';
import type { Parcel } from './thread-jobs.ts';

/** The workbench shows no code, but lint must know which settings the back end reads. Links are not followed. */
export function backendForLint(root: string): Parcel {
  const files = filesIn(root);
  const isOwn = (name: string): boolean =>
    lstatSync(join(root, name), { throwIfNoEntry: false })?.isSymbolicLink() === false;
  const list = (folder: string): string[] =>
    isOwn(folder) ? files.list(folder).filter((name) => isOwn(`${folder}/${name}`)) : [];
  const words = [...new Set([...backendCode({ ...files, list })].flatMap((code) => code.match(/[\w$]+/g) ?? []))];
  return words.length > 0 ? { 'backend/index.ts': words.join(' ') } : {};
}
