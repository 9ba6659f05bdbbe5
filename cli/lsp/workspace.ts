import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Position, Range } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { filesFrom, type JourneyFiles, MAIN_FILE } from '../../engine/compiler/source/index.ts';
import { filesIn, isWithin } from '../journey-folder.ts';
import { overlaid, textOf } from './service/index.ts';

/** One file as the editor counts it. An editor may keep a byte-order mark in its text, which the service never counts. */
export interface View {
  uri: string;
  /** Absent unless the file is open. */
  version?: number;
  offsetAt: (position: Position) => number;
  rangeOf: (range: { start: number; end: number }) => Range;
  /** Of a stretch of a line, as a finding gives it. */
  rangeAt: (stretch: { line: number; column: number; length: number }) => Range;
}

/** A journey's folder, with the editor's unsaved text laid over it. */
export interface OpenJourney {
  root: string;
  files: JourneyFiles;
  openFiles: string[];
  view: (file: string) => View;
}

/** Undefined for anything but a local file, such as an old revision that the editor shows. */
function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

const nameIn = (root: string, path: string): string => relative(root, path).split(sep).join('/');

/** The nearest folder at or above a file that has a journey.json, saved or not, and the file's name in it. */
export function placeOf(uri: string, open: TextDocument[]): { root: string; file: string } | undefined {
  const path = pathOf(uri);
  if (path === undefined) return undefined;
  for (let root = dirname(path); ; root = dirname(root)) {
    if (isJourney(root, open)) return { root, file: nameIn(root, path) };
    if (root === dirname(root)) return undefined;
  }
}

export function isJourney(folder: string, open: TextDocument[]): boolean {
  const main = join(folder, MAIN_FILE);
  return filesIn(folder).size(MAIN_FILE) !== undefined || open.some(({ uri }) => pathOf(uri) === main);
}

export function openJourney(root: string, open: TextDocument[], disk = filesIn(root)): OpenJourney {
  const buffers = new Map(
    open.flatMap((document) => {
      const path = pathOf(document.uri);
      return path !== undefined && isWithin(path, root) ? [[nameIn(root, path), document]] : [];
    }),
  );
  const texts = Array.from(buffers, ([file, document]): [string, string] => [file, document.getText()]);
  const files = overlaid(disk, filesFrom(Object.fromEntries(texts)));
  const views = new Map<string, View>();

  function view(file: string): View {
    const buffer = buffers.get(file);
    const document =
      buffer ?? TextDocument.create(pathToFileURL(join(root, file)).href, 'json', 0, textOf(files, file));
    const marks = document.getText().search(/[^\uFEFF]|$/);
    return {
      uri: document.uri,
      version: buffer?.version,
      offsetAt: (position) => Math.max(0, document.offsetAt(position) - marks),
      rangeOf: ({ start, end }) => ({
        start: document.positionAt(start + marks),
        end: document.positionAt(end + marks),
      }),
      rangeAt({ line, column, length }) {
        const start = document.offsetAt({ line: line - 1, character: column - 1 + (line === 1 ? marks : 0) });
        return { start: document.positionAt(start), end: document.positionAt(start + length) };
      },
    };
  }
  return {
    root,
    files,
    openFiles: [...buffers.keys()],
    view(file) {
      const known = views.get(file) ?? view(file);
      views.set(file, known);
      return known;
    },
  };
}
