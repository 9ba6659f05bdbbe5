import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesFrom, type JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { isEditable, isInView } from './confine.ts';
import { hashOf, plainText } from './file-text.ts';

const MAX_TEXT_BYTES = 5 * 1024 * 1024;

export interface Entry {
  stamp: string;
  size: number;
  /** For a file that can be edited. */
  content?: { bytes: Uint8Array; text: string; hash: string };
}

/** A journey's folder at one moment, without its links, hidden files and code. */
export interface Snapshot {
  entries: ReadonlyMap<string, Entry>;
  /** What was passed over for being a link. */
  links: readonly string[];
  files: JourneyFiles;
}

/** Gives `previous` itself if nothing has changed. Asking again works where file watchers do not. */
export function takeSnapshot(root: string, previous?: Snapshot): Snapshot {
  const entries = new Map<string, Entry>();
  const links: string[] = [];

  function visit(name: string): void {
    const path = join(root, name);
    const found = lstatSync(path);
    if (found.isSymbolicLink()) links.push(name);
    else if (found.isDirectory()) visitAll(`${name}/`);
    else if (found.isFile()) {
      const stamp = [found.ino, found.size, found.mtimeMs, found.ctimeMs].join();
      const known = previous?.entries.get(name);
      const isText = isEditable(name) && found.size <= MAX_TEXT_BYTES;
      entries.set(name, known?.stamp === stamp ? known : { stamp, size: found.size, content: contentAt(path, isText) });
    }
  }
  function visitAll(prefix: string): void {
    const names = attempt(() => readdirSync(join(root, prefix))) ?? [];
    for (const name of names.sort()) if (isInView(prefix + name)) attempt(() => visit(prefix + name));
  }
  visitAll('');

  const isSame =
    previous?.entries.size === entries.size &&
    previous.links.join() === links.join() &&
    [...entries].every(([name, entry]) => previous.entries.get(name) === entry);
  return isSame ? previous : { entries, links, files: filesOf(root, entries) };
}

function contentAt(path: string, isText: boolean): Entry['content'] {
  const bytes = isText ? attempt(() => readFileSync(path)) : undefined;
  return bytes && { bytes, text: plainText(bytes), hash: hashOf(bytes) };
}

function filesOf(root: string, entries: Snapshot['entries']): JourneyFiles {
  const names = filesFrom(Object.fromEntries(Array.from(entries.keys(), (name) => [name, ''])));
  const entryOf = (name: string): Entry | undefined => entries.get(name.replace(/^(\.\/)+/, ''));
  return {
    list: (folder) => names.list(folder),
    read(name) {
      const entry = entryOf(name);
      return entry && (entry.content?.bytes ?? attempt(() => readFileSync(join(root, name))));
    },
    size: (name) => entryOf(name)?.size,
  };
}

/** A file may go, or refuse to be read, between being listed and being opened. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
