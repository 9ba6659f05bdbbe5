import { join } from 'node:path';
import { examine } from '../../engine/compiler/compile.ts';
import { knownLocale, loadCatalogues, TRANSLATIONS_FOLDER } from '../../engine/compiler/translate/catalogue.ts';
import { writeAddition } from '../add/write-addition.ts';
import { openFolder } from '../journey-folder.ts';
import { replaceFiles } from '../replace-files.ts';
import { printable } from '../report/excerpt.ts';
import { counted, formatFindings, isError, shownPath } from '../report/findings.ts';
import { schemasFrom } from '../schemas-address.ts';
import type { Outcome, Terminal } from '../terminal.ts';
import { sectionsFor } from '../text/entries.ts';
import { type Tally, updated } from '../text/update.ts';
import { inFormOf, plainText } from '../workbench/server/file-text.ts';

interface ExtractRequest {
  dir: string;
  locale?: string[];
  prune?: boolean;
}

export async function extract(
  { dir, locale: named, prune = false }: ExtractRequest,
  terminal: Terminal,
): Promise<Outcome> {
  const folder = openFolder(dir, terminal);
  const asked = named?.flatMap((list) => list.split(',')).map(checkedLocale);
  const { catalogues, findings: unreadable } = loadCatalogues(folder.files);
  const { sound, findings } = examine(folder.files, { wantsTexts: true });
  if (!sound || unreadable.some(isError)) {
    const errors = (sound ? unreadable : findings).filter(isError);
    terminal.err(`${formatFindings(folder, errors)}The journey has ${counted(errors.length, 'error')} to fix first.\n`);
    return 'failed';
  }
  const locales = [...new Set(asked ?? catalogues.map(({ locale }) => locale))];
  if (locales.length === 0) {
    throw new Error(
      `This journey has no translations yet. Name a language, as in: ${terminal.command} text extract DIR --locale es`,
    );
  }

  const schema = `${await schemasFrom(join(folder.path, TRANSLATIONS_FOLDER))}/translation.schema.json`;
  const blank = `${JSON.stringify({ $schema: schema }, null, 2)}\n`;
  for (const locale of locales) {
    const catalogue = catalogues.find((each) => each.locale === locale);
    const file = catalogue?.file ?? `${TRANSLATIONS_FOLDER}/${locale}.json`;
    const before = catalogue && Buffer.from(folder.files.read(file) ?? '');
    const { text, tally } = updated(
      before ? plainText(before) : blank,
      sectionsFor(sound, catalogue ?? { locale, texts: {} }),
      prune,
    );
    const isChanged = tally.added + tally.removed > 0;
    if (!before) await writeAddition(folder.path, { created: { file, content: text }, notes: [] });
    else if (isChanged) replaceFiles([{ path: join(folder.path, file), before, after: inFormOf(before, text) }]);
    const verb = before ? (isChanged ? 'Updated' : 'Unchanged') : 'Created';
    terminal.out(`${verb} ${shownPath(folder, file)}: ${summaryOf(tally)}\n`);
  }
  return 'passed';
}

function checkedLocale(tag: string): string {
  const locale = knownLocale(tag.trim());
  if (locale === undefined)
    throw new Error(`"${printable(tag)}" is not a known locale. Write a language's code, such as es or pt-BR.`);
  return locale;
}

function summaryOf({ added, removed, untranslated, stale }: Tally): string {
  return [
    added > 0 && `${added} added`,
    removed > 0 && `${removed} removed`,
    untranslated > 0 ? `${untranslated} to translate` : 'nothing to translate',
    stale > 0 && `${stale} stale and kept (lint lists them, and --prune removes them)`,
  ]
    .filter(Boolean)
    .join(', ');
}
