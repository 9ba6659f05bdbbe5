import { getNodePath, type Node } from 'jsonc-parser';
import { jsonFilesIn } from '../../../../engine/compiler/source/folders.ts';
import { TRANSLATIONS_FOLDER } from '../../../../engine/compiler/translate/catalogue.ts';
import { isObject, member } from '../../../../engine/expression/json.ts';
import { kindOf } from '../../../lsp/service/layout.ts';
import { put, valueAt } from '../json/change.ts';
import { descendantsOf, treeOf, withSource } from '../json/tree.ts';
import type { Texts } from '../texts.ts';
import { withKey } from '../with-key.ts';
import type { Renames } from './migration.ts';

const HOLE = /\{\{.*?\}\}/gs;
const FOLDERS = ['', 'screens', 'dialogs', 'parts', 'values', 'actions', 'calls'];

function stringsIn(text: string): Node[] {
  const root = treeOf(text);
  return [...(root ? descendantsOf(root) : [])].filter(({ type }) => type === 'string');
}

const templatesIn = (text: string): string[] =>
  stringsIn(text).flatMap(({ value }) => (String(value).includes('{{') ? [String(value)] : []));

/** The new wording of each template that the rename changed, by its old one. A rename adds and removes none. */
function changedTemplates(texts: Texts, before: Texts): Map<string, string> {
  const pairs = [...texts.changes()].flatMap(([file, text]) => {
    if (text === null || !kindOf(file) || !FOLDERS.includes(file.replace(/\/?[^/]*$/, ''))) return [];
    const old = templatesIn(before.get(texts.originOf(file) ?? file));
    return templatesIn(text).map((now, index) => [old[index] ?? now, now] as const);
  });
  return new Map(pairs.filter(([old, now]) => old !== now));
}

/** A translation may put its holes in another order, and space them otherwise. */
function withHolesOf(translation: string, old: string, now: string): string {
  const bare = (hole: string): string => hole.replace(/\s/g, '');
  const [olds, nows] = [old.match(HOLE)?.map(bare) ?? [], now.match(HOLE) ?? []];
  return translation.replace(HOLE, (hole) => {
    const renamed = nows[olds.indexOf(bare(hole))] ?? hole;
    return bare(renamed) === bare(hole) ? hole : renamed;
  });
}

/** Each translation is filed under its text, and may be tied to a place by name. Both follow the rename. */
export function followInTranslations(texts: Texts, before: Texts, renames: Renames): void {
  const catalogues = jsonFilesIn(texts.files, TRANSLATIONS_FOLDER);
  if (catalogues.length === 0) return;
  const templates = changedTemplates(texts, before);
  const remaining = new Set(
    FOLDERS.flatMap((folder) => filesIn(texts, folder)).flatMap((file) => templatesIn(texts.get(file))),
  );
  const [root, names] = 'rename' in renames ? ['answers', renames.rename] : ['screens', renames.renameSteps];

  function renamedPlace(place: string): string {
    const [old, now] = Object.entries(names).find(([name]) => `${place}.`.startsWith(`${root}.${name}.`)) ?? [];
    return old === undefined ? place : place.replace(`${root}.${old}`, `${root}.${now ?? old}`);
  }

  for (const { file } of catalogues) {
    const original = texts.get(file);
    let text = stringsIn(original).reduceRight((changed, node) => {
      const isKey = node.parent?.type === 'property' && node.parent.children?.[0] === node;
      const [section, source = '', key, place] = getNodePath(node).map(String);
      const [value, now] = [String(node.value), templates.get(source)];
      if (section !== 'texts' || key === 'description') return changed;
      let wanted = value;
      if (isKey && place !== undefined) wanted = renamedPlace(value);
      else if (now !== undefined && (!isKey || key === undefined))
        wanted = isKey ? now : withHolesOf(value, source, now);
      return wanted === value ? changed : withSource(changed, node, JSON.stringify(wanted));
    }, original);
    for (const [old, now] of templates) if (remaining.has(old)) text = withEntryKept(text, original, old, now);
    texts.set(file, text);
  }
}

const filesIn = ({ files }: Texts, folder: string): string[] =>
  jsonFilesIn(files, folder).map(({ id }) => [folder, `${id}.json`].filter(Boolean).join('/'));

/** The same words may read another answer somewhere else, such as `{{item.name}}` in another repeat. */
function withEntryKept(text: string, original: string, old: string, now: string): string {
  const [was, is] = [original, text].map((each) => (treeOf(each) ? member(valueAt(each, []), 'texts') : null));
  if (!isObject(was) || !isObject(is) || was[old] === undefined) return text;
  return put(text, ['texts'], withKey(is, old, was[old], [now, old]));
}
