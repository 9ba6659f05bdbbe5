/** A journey's folder. Paths are relative to it and use `/`; the folder itself is `''`. */
export interface JourneyFiles {
  /** The names of the files and folders directly inside a folder; none if there is no such folder. */
  list(folder: string): string[];
  /** Undefined for anything but a file that can be read. */
  read(path: string): Uint8Array | string | undefined;
  /** In bytes. Undefined for anything but a file. */
  size(path: string): number | undefined;
}

/** A folder in memory. Text and bytes are taken as they are; anything else is written as indented JSON. */
export function filesFrom(contents: Readonly<Record<string, string | object>>): JourneyFiles {
  const files = new Map(
    Object.entries(contents).map(([path, content]) => [
      path,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content, null, 2),
    ]),
  );
  return {
    list(folder) {
      const prefix = folder === '' ? '' : `${folder}/`;
      const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
      return [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, '')))];
    },
    read: (path) => files.get(path),
    size(path) {
      const content = files.get(path);
      return (typeof content === 'string' ? new TextEncoder().encode(content) : content)?.length;
    },
  };
}
