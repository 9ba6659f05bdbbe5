import type { JourneyFiles } from '../../engine/compiler/source/index.ts';

/** A change to a journey, worked out but not yet written. Paths are within its folder. */
export interface Addition {
  created: { file: string; content: string };
  edited?: { file: string; content: Uint8Array; how: string };
  /** What the author should know or do next. */
  notes: string[];
}

/** A new file's text. Each member is one key, already written out. */
export function fileText(members: readonly string[]): string {
  return `{\n${members.map((member) => `  ${member}`).join(',\n')}\n}\n`;
}

/** `deliveryAddress` and `delivery-address` are both "Delivery address". */
export function inWords(name: string): string {
  const words =
    name
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .replace(/[-_]+/g, ' ')
      .trim()
      .toLowerCase() || name;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The journey as it will be. */
export function filesWith(files: JourneyFiles, { created, edited }: Addition): JourneyFiles {
  const changed = new Map([[created.file, Buffer.from(created.content)]]);
  if (edited) changed.set(edited.file, Buffer.from(edited.content));
  const [folder = '', name = ''] = created.file.split('/');
  const added = new Map([
    ['', [folder]],
    [folder, [name]],
  ]);
  return {
    list: (path) => [...new Set([...files.list(path), ...(added.get(path) ?? [])])],
    read: (path) => changed.get(path) ?? files.read(path),
    size: (path) => changed.get(path)?.length ?? files.size(path),
  };
}
