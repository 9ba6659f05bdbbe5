import type { Path } from '../../../engine/compiler/finding.ts';
import type { JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { decode } from '../../../engine/compiler/source/json/decode.ts';
import { isObject, type Json, type JsonObject } from '../../../engine/expression/json.ts';
import { put, valueAt } from './json/change.ts';
import { type Place, placeOf } from './places.ts';

/** A journey's files while an edit is being made to them, in memory. */
export class Texts {
  /** The folder as it would be now. */
  readonly files: JourneyFiles;
  private readonly saved: JourneyFiles;
  private readonly changed = new Map<string, string | null>();
  private readonly origins = new Map<string, string>();

  constructor(saved: JourneyFiles) {
    const { changed } = this;
    this.saved = saved;
    this.files = {
      list(folder) {
        const prefix = folder === '' ? '' : `${folder}/`;
        const inside = [...changed.keys()].filter((file) => file.startsWith(prefix));
        const names = [...saved.list(folder), ...inside.map((file) => file.slice(prefix.length).replace(/\/.*/s, ''))];
        return [...new Set(names)].filter((name) => changed.get(prefix + name) !== null);
      },
      read: (file) => (changed.has(file) ? (changed.get(file) ?? undefined) : saved.read(file)),
      size: (file) => (changed.has(file) ? changed.get(file)?.length : saved.size(file)),
    };
  }

  has(file: string): boolean {
    return this.files.size(file) !== undefined;
  }

  /** With `\n` between its lines. */
  get(file: string): string {
    return plain(this.files.read(file));
  }

  /** `null` removes the file. A new one takes the encoding and line ends of `like`. */
  set(file: string, text: string | null, like?: string): void {
    this.changed.set(file, text);
    if (like !== undefined) this.origins.set(file, like);
  }

  originOf(file: string): string | undefined {
    return this.origins.get(file);
  }

  placeOf(path: Path): Place {
    return placeOf((file) => this.has(file), path);
  }

  /** Edits the file that holds a path into the whole journey. `change` is given the path within that file. */
  edit(whole: Path, change: (text: string, path: Path) => string): void {
    const { file, path } = this.placeOf(whole);
    this.set(file, change(this.get(file), path));
  }

  valueAt(whole: Path): Json {
    const { file, path } = this.placeOf(whole);
    return valueAt(this.get(file), path);
  }

  objectAt(whole: Path): JsonObject {
    const value = this.valueAt(whole);
    if (!isObject(value)) throw new Error(`"${whole.join('.')}" must be an object. Mend it in the JSON view first.`);
    return value;
  }

  put(whole: Path, value: Json): void {
    this.edit(whole, (text, path) => put(text, path, value));
  }

  /** The files that now differ, with `null` for one that has gone. */
  changes(): Map<string, string | null> {
    const before = (file: string): string | null =>
      this.saved.size(file) === undefined ? null : plain(this.saved.read(file));
    return new Map([...this.changed].filter(([file, text]) => text !== before(file)));
  }
}

const plain = (content: Uint8Array | string = ''): string => decode(content).text.replace(/\r\n?/g, '\n');
