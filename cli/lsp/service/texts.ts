import type { JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { decode } from '../../../engine/compiler/source/json/decode.ts';

/** The text that offsets count in: without a byte-order mark, and empty for a file that cannot be read. */
export function textOf(files: JourneyFiles, file: string): string {
  return decode(files.read(file) ?? '').text;
}

/** `files`, with others laid over them. */
export function overlaid(files: JourneyFiles, over: JourneyFiles): JourneyFiles {
  return {
    list: (folder) => [...new Set([...files.list(folder), ...over.list(folder)])],
    read: (path) => over.read(path) ?? files.read(path),
    size: (path) => over.size(path) ?? files.size(path),
  };
}
