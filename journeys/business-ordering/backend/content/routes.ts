import type { Implement } from '../contract/bind.ts';
import { readTexts } from './text-file.ts';
import { readTranslations } from './translations.ts';

const GENERIC = 'default';

interface ContentFiles {
  fallbackFile: string;
  translationFolder: string;
}

export async function contentRoutes(implement: Implement, files: ContentFiles): Promise<void> {
  const translate = await readTranslations(files.translationFolder);
  implement('getTranslations', ({ query }) => translate(query.namespace, query.locale));

  const written = await readTexts(files.fallbackFile, 'file of fallback messages', [GENERIC]);
  const generic = written.get(GENERIC) ?? '';
  written.delete(GENERIC);
  const messages = new Map([...written].map(([code, message]) => [code.toUpperCase(), message]));
  implement('getFallbackMessage', ({ query }) => {
    const message = messages.get(query.code?.trim().toUpperCase() ?? '');
    return { message: message ?? generic, known: message !== undefined };
  });
}
