import type { JourneyFiles } from '../compiler/index.ts';
import { type Catalogue, loadCatalogues } from '../compiler/translate/catalogue.ts';
import { isBlank } from '../compiler/translate/lexicon.ts';
import { aroundDifference, code, excerpt, quote, sentence } from './markdown.ts';
import type { Change, ChangeKind } from './tell/remark.ts';

type Wordings = Map<string, { name: string; text: string }>;

/** Each translation that is filled in, under a key that is the same however its entry is laid out. */
function wordingsOf({ texts, builtIn }: Catalogue): Wordings {
  const wordings: Wordings = new Map();
  function note(key: string[], name: string, text = ''): void {
    if (!isBlank(text)) wordings.set(JSON.stringify(key), { name, text });
  }
  for (const [source, entry] of Object.entries(texts)) {
    const { text, at = {} } = typeof entry === 'string' ? { text: entry } : entry;
    note(['texts', source], excerpt(source), text);
    for (const [place, own] of Object.entries(at))
      note(['texts', source, place], `${excerpt(source)} at ${code(place)}`, own);
  }
  for (const [id, entry] of Object.entries(builtIn)) {
    const { description, text, other = text, ...forms } = typeof entry === 'string' ? { text: entry } : entry;
    const name = `the built-in message ${code(id)}`;
    note(['builtIn', id], name, other);
    for (const [form, own] of Object.entries(forms)) note(['builtIn', id, form], `${name} for ${code(form)}`, own);
  }
  return wordings;
}

function differences(
  locale: string,
  before: Wordings | undefined,
  after: Wordings | undefined,
): [ChangeKind, string][] {
  const language = `language ${code(locale)}`;
  if (!after) return [['removed', `${language}: removed`]];
  if (!before) return [['added', `${language}: added, with ${after.size} translation${after.size === 1 ? '' : 's'}`]];
  const gone = [...before].filter(([key]) => !after.has(key));
  return [
    ...[...after].flatMap(([key, { name, text }]): [ChangeKind, string][] => {
      const was = before.get(key)?.text;
      if (was === text) return [];
      if (was === undefined) return [['added', `${language}: ${name} is translated as ${excerpt(text)}`]];
      const [old, now] = aroundDifference(was, text);
      return [['changed', `${language}: ${name} is now ${quote(now)} (was ${quote(old)})`]];
    }),
    ...gone.map(([, { name }]): [ChangeKind, string] => [
      'removed',
      `${language}: the translation of ${name} is removed`,
    ]),
  ];
}

export function translationChanges(before: JourneyFiles, after: JourneyFiles): Change[] {
  const byLocale = (files: JourneyFiles): Map<string, Wordings> =>
    new Map(loadCatalogues(files).catalogues.map((catalogue) => [catalogue.locale, wordingsOf(catalogue)]));
  const [older, newer] = [byLocale(before), byLocale(after)];
  return [...new Set([...older.keys(), ...newer.keys()])].sort().flatMap((id) =>
    differences(id, older.get(id), newer.get(id)).map(([kind, text]): Change => ({
      topic: 'translations',
      kind,
      text: sentence(text),
      subjects: [{ kind: 'language', id }],
    })),
  );
}
