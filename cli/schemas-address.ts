import { realpath } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

const SCHEMAS = join(import.meta.dirname, '../schemas');

/**
 * How a file in `folder`, which need not exist yet, names this package's schemas. A relative address survives a move of
 * the whole project, but `..` is ambiguous in a folder reached by a link.
 */
export async function schemasFrom(folder: string): Promise<string> {
  const way = relative(folder, SCHEMAS);
  if (isAbsolute(way) || (await isLinked(folder))) return pathToFileURL(SCHEMAS).href;
  return way.split(sep).map(encodeURIComponent).join('/').replaceAll('%40', '@');
}

async function isLinked(folder: string): Promise<boolean> {
  const real = await realpath(folder).catch(() => undefined);
  return real === undefined ? isLinked(join(folder, '..')) : real !== folder;
}
