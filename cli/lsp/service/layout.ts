import type { Path } from '../../../engine/compiler/finding.ts';
import { type JourneyFiles, MAIN_FILE } from '../../../engine/compiler/source/index.ts';
import { type Draft, draftOf, entryAt, rangeOf } from './json/draft.ts';
import type { Range } from './json/tokens.ts';
import { textOf } from './texts.ts';

export const FRAGMENTS = 'scenarios/shared';
const SHELL_FILE = 'shell.json';

/** The schema of one file in each of a journey's folders. */
const FOLDERS = new Map([
  ['screens', 'screen'],
  ['dialogs', 'dialog'],
  ['calls', 'call'],
  ['values', 'value'],
  ['actions', 'actions'],
  ['parts', 'part'],
  ['scenarios', 'scenario'],
  [FRAGMENTS, 'fragment'],
  ['translations', 'translation'],
]);

export interface FileKind {
  /** Such as `screen.schema.json`. */
  schema: string;
  /** Where the file's content lies in the whole journey. */
  prefix: Path;
}

export interface Location extends Range {
  file: string;
}

/** Undefined for a file that is not in the journey format, such as an OpenAPI document. */
export function kindOf(file: string): FileKind | undefined {
  if (file === MAIN_FILE) return { schema: 'journey.schema.json', prefix: [] };
  if (file === SHELL_FILE) return { schema: 'shell.schema.json', prefix: ['shell'] };
  const [, folder = '', id = ''] = /^(.+)\/([^/]+)\.json$/.exec(file) ?? [];
  const name = FOLDERS.get(folder);
  return name === undefined ? undefined : { schema: `${name}.schema.json`, prefix: [...folder.split('/'), id] };
}

/** A file of actions may wrap its list in an object, which the journey does not hold. */
function wrapperOf(prefix: Path, root: Draft | undefined): Path {
  return prefix[0] === 'actions' && entryAt(root, 'actions') ? ['actions'] : [];
}

export function journeyPath({ prefix }: FileKind, root: Draft | undefined, path: Path): Path {
  return [...prefix, ...path.slice(wrapperOf(prefix, root).length)];
}

/** Where a path into the whole journey, or into `document`, is written. It works in files that do not parse. */
export function locationOf(files: JourneyFiles, path: Path, document?: string): Location {
  const own = path[0] === 'shell' ? SHELL_FILE : `${path.slice(0, 2).join('/')}.json`;
  const file = document ?? (kindOf(own) && files.size(own) !== undefined ? own : MAIN_FILE);
  const prefix = kindOf(file)?.prefix ?? [];
  const { root } = draftOf(textOf(files, file));
  return { file, ...rangeOf(root, [...wrapperOf(prefix, root), ...path.slice(prefix.length)]) };
}
