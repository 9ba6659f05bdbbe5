import type { Translation } from '../../../schemas/types.ts';
import type { Finding, Locate } from '../finding.ts';
import type { JourneyFiles } from '../source/files.ts';
import { listFolder } from '../source/folders.ts';
import { Conformer } from '../source/format/conform.ts';
import { slotOf } from '../source/format/shapes.ts';
import { startOf } from '../source/json/lines.ts';
import { readJsonFile } from '../source/json/read-json-file.ts';

export const TRANSLATIONS_FOLDER = 'translations';

/** An empty translation is one that is still to be done. */
export interface Catalogue extends Required<Pick<Translation, 'texts' | 'builtIn'>> {
  locale: string;
  file: string;
  locate: Locate;
}

/** The tag as it is usually written; `undefined` for one that names no known language. */
export function knownLocale(tag: string): string | undefined {
  try {
    const [locale] = Intl.getCanonicalLocales(tag.replaceAll('_', '-'));
    const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
    return locale && names.of(locale.split('-')[0] ?? '') ? locale : undefined;
  } catch {
    return undefined;
  }
}

/** The files of the `translations` folder, but for those whose name or shape is at fault. */
export function loadCatalogues(files: JourneyFiles): { catalogues: Catalogue[]; findings: Finding[] } {
  const { entries, findings } = listFolder(files, TRANSLATIONS_FOLDER);
  const catalogues: Catalogue[] = [];
  for (const { id, file } of entries) {
    const locale = knownLocale(id);
    const twin = catalogues.find((other) => other.locale === locale);
    if (locale === undefined || twin) {
      const message = twin
        ? `${twin.file} is for the same locale. Keep one of the two.`
        : `"${id}" is not a known locale. Name the file after its language, such as "es.json" or "pt-BR.json".`;
      findings.push({ rule: 'locale', severity: 'error', message, ...startOf(file) });
      continue;
    }
    const { value, locate, findings: unreadable } = readJsonFile(files, file);
    const conformer = new Conformer(locate);
    if (value !== undefined) conformer.conform(value, slotOf({ $ref: 'translation.schema.json' }));
    findings.push(...unreadable, ...conformer.findings);
    if (unreadable.length + conformer.findings.length > 0) continue;
    const { texts = {}, builtIn = {} } = value as Translation;
    catalogues.push({ locale, file, texts, builtIn, locate });
  }
  return { catalogues, findings };
}
