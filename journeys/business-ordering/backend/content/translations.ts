import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readTexts } from './text-file.ts';

export type Translate = (namespace: string, locale?: string) => Record<string, string>;

/** Reads every file at once, so that a faulty one stops the start and no request ever names a path. */
export async function readTranslations(folder: string): Promise<Translate> {
  const files = new Map<string, Map<string, string>>();
  for (const name of await listFiles(folder)) {
    if (name.endsWith('.json')) files.set(name.toLowerCase(), await readTexts(join(folder, name), 'translation file'));
  }

  return (namespace, locale = '') => {
    const [language] = locale.split('-');
    const names = [`${namespace}.json`, `${namespace}.${language}.json`, `${namespace}.${locale}.json`];
    return Object.fromEntries(names.flatMap((name) => [...(files.get(name.toLowerCase()) ?? [])]));
  };
}

async function listFiles(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return [];
    throw error;
  }
}
