import { getNodeValue } from 'jsonc-parser';
import type { Path } from '../../../../engine/compiler/finding.ts';
import { isObject, type Json, type JsonObject, member } from '../../../../engine/expression/json.ts';
import { treeOf } from '../../edits/json/tree.ts';
import { MAIN, type Place, placeOf } from '../../edits/places.ts';
import { rowsOf } from '../../edits/screens.ts';

const MAPS = ['screens', 'dialogs', 'parts'] as const;

const parsed = new Map<string, { text: string; value: Json | undefined }>();

/** The screen, dialog, part or shell that a path into the whole journey lies in. */
export function ownerOf(path: Path): Path | null {
  if (path[0] === 'shell') return ['shell'];
  return MAPS.some((map) => map === path[0]) && path.length >= 2 ? path.slice(0, 2) : null;
}

/** The journey as it is written, sound or not. It needs no compiler, so it is never behind. */
export class Source {
  private readonly texts: Readonly<Record<string, string>>;

  constructor(texts: Source['texts']) {
    this.texts = texts;
  }

  placeOf(path: Path): Place {
    return placeOf((file) => Object.hasOwn(this.texts, file), path);
  }

  /** The reverse of `placeOf`. Nothing for a file that holds no blocks. */
  pathOf({ file, path }: Place): Path | null {
    const whole = [...(file === MAIN ? [] : file.replace(/\.json$/, '').split('/')), ...path];
    return ownerOf(whole) && this.placeOf(whole).file === file ? whole : null;
  }

  /** `undefined` while its file does not parse, and `null` if there is nothing there. */
  at(whole: Path): Json | undefined {
    const { file, path } = this.placeOf(whole);
    const text = this.texts[file] ?? '';
    if (parsed.get(file)?.text !== text) {
      const root = treeOf(text);
      parsed.set(file, { text, value: root && (getNodeValue(root) as Json) });
    }
    const value = parsed.get(file)?.value;
    return value === undefined ? undefined : path.reduce<Json>(member, value);
  }

  objectAt(path: Path): JsonObject {
    const value = this.at(path);
    return isObject(value) ? value : {};
  }

  idsOf(map: (typeof MAPS)[number]): string[] {
    const pattern = new RegExp(`^${map}/([^/]+)\\.json$`);
    const files = Object.keys(this.texts).flatMap((file) => pattern.exec(file)?.[1] ?? []);
    return [...new Set([...Object.keys(this.objectAt([map])), ...files.sort()])];
  }

  /** Those that the usual start leads to, each after all that lead to it; then the others. */
  screens(): { main: string[]; others: string[] } {
    const ids = this.idsOf('screens');
    const seen = new Set<string>();
    const main: string[] = [];
    const visit = (id: Json | undefined): void => {
      if (typeof id !== 'string' || seen.has(id) || !ids.includes(id)) return;
      seen.add(id);
      for (const { go } of rowsOf(this.objectAt(['screens', id]).next).toReversed()) visit(go);
      main.unshift(id);
    };
    visit(rowsOf(this.at(['start'])).at(-1)?.go);
    return { main, others: ids.filter((id) => !seen.has(id)) };
  }
}
