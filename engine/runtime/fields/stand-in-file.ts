import type { StoredFile } from './file-rules.ts';

const TYPES: ReadonlyMap<string, string> = new Map([
  ['pdf', 'application/pdf'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['png', 'image/png'],
  ['txt', 'text/plain'],
  ['csv', 'text/csv'],
]);

/** What a server would answer to an upload, where there is none. */
export function standInFile({ name, size }: Pick<StoredFile, 'name' | 'size'>): StoredFile {
  const type = TYPES.get(name.toLowerCase().split('.').at(-1) ?? '') ?? 'application/octet-stream';
  return { id: `${name}:${size}`, name, size, type };
}
