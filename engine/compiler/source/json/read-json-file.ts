import type { Json } from '../../../expression/json.ts';
import type { Finding, Locate } from '../../finding.ts';
import type { JourneyFiles } from '../files.ts';
import { decode } from './decode.ts';
import { LINE_BREAK, positionsIn, startOf } from './lines.ts';
import { parse, type Dropped } from './parse.ts';
import { parsePlain } from './parse-plain.ts';
import { type Node, spanAt } from './tree.ts';

const MAX_MEGABYTES = 5;
const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

export interface JsonFile {
  /** Undefined when the file is missing, over a limit or not JSON. */
  value: Json | undefined;
  findings: Finding[];
  dropped: Dropped[];
  locate: Locate;
}

/** Reads any one JSON file of a journey, such as an OpenAPI document. */
export function readJsonFile(files: JourneyFiles, file: string): JsonFile {
  const unread = { value: undefined, dropped: [], locate: () => startOf(file) };
  const refuse = (rule: string, message: string, position = startOf(file)): JsonFile => ({
    ...unread,
    findings: [{ rule, severity: 'error', message, ...position }],
  });

  const size = files.size(file);
  if (size === undefined) return refuse('file', `There is no file "${file}" in the journey's folder.`);
  if (size > MAX_FILE_BYTES) {
    return refuse('limit', `This file is larger than the limit of ${MAX_MEGABYTES} MB. Split it into smaller files.`);
  }
  const content = files.read(file);
  if (content === undefined) return refuse('file', 'This file cannot be read. Check that you may open it.');

  const { text, invalidAt } = decode(content);
  const position = positionsIn(file, text);
  if (invalidAt !== undefined) {
    const message = 'This character cannot be read, because the file is not valid UTF-8. Save it again as UTF-8.';
    return refuse('encoding', message, position({ offset: invalidAt, length: 1 }));
  }
  let root: Node | undefined;
  const locate: Locate = (path, within) => {
    root ??= parse(file, text).tree?.root;
    return root ? position(spanAt(text, root, path, within)) : startOf(file);
  };
  const plain = parsePlain(text);
  if (plain !== undefined) return { value: plain, findings: [], dropped: [], locate };
  const { tree, findings, dropped } = parse(file, text);
  root = tree?.root;
  return tree ? { value: tree.value, findings, dropped, locate } : { ...unread, findings };
}

/** Undefined for a file that is missing or too large to read. */
export function readText(files: JourneyFiles, file: string): string | undefined {
  const content = (files.size(file) ?? Infinity) > MAX_FILE_BYTES ? undefined : files.read(file);
  return content === undefined ? undefined : decode(content).text;
}

/** A file's lines as findings count them; none for one that is missing or too large to read. */
export function readLines(files: JourneyFiles, file: string): string[] {
  return readText(files, file)?.split(LINE_BREAK) ?? [];
}

export type LinesOf = (file: string) => { lines: string[]; lineBreak: string };

/** Gives a file's lines, and the line break that it uses first. Each file is read once. */
export function linesIn(files: JourneyFiles): LinesOf {
  const known = new Map<string, ReturnType<LinesOf>>();
  return (file) => {
    let found = known.get(file);
    if (!found) {
      const text = readText(files, file) ?? '';
      found = { lines: text.split(LINE_BREAK), lineBreak: text.match(LINE_BREAK)?.[0] ?? '\n' };
      known.set(file, found);
    }
    return found;
  };
}
