import { isAbsolute, relative } from 'node:path';
import type { Terminal } from '../terminal.ts';

const NOT_A_FOLDER = 'a file is in the way of a folder. Choose another place';
const FORBIDDEN = 'you do not have permission. Choose another place, or change its permissions';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EEXIST: NOT_A_FOLDER,
  ENOTDIR: NOT_A_FOLDER,
  EISDIR: 'it is a folder, where a file is needed. Choose another name',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one',
  ENOENT: 'it does not exist, or cannot be made there',
  ENOSPC: 'the disk is full. Free some space',
  EROFS: 'the disk is read-only. Choose another place',
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why a command could not run, in a sentence. */
export function explainError(error: unknown, { cwd }: Terminal): string {
  const fault = error instanceof Error && 'code' in error ? FILE_FAULTS[String(error.code)] : undefined;
  if (fault === undefined || !(error instanceof Error && 'path' in error)) return messageOf(error);
  const path = String(error.path);
  const near = relative(cwd, path);
  return `Cannot use "${near.startsWith('..') || isAbsolute(near) ? path : near || '.'}": ${fault}.`;
}
