import type { Finding } from '../finding.ts';
import type { JourneyFiles } from './files.ts';
import { startOf } from './json/lines.ts';
import { nearest } from './nearest.ts';

/** What editors, merge tools and operating systems leave beside a file. */
const DROPPING = /^(\.|~|#.*#$|thumbs\.db$|desktop\.ini$)|(~|\.(bak|orig|rej|swp|swo|tmp)|:Zone\.Identifier)$/i;
const ALMOST_JSON = /\.(json.+|jso?n|jsno|josn|ya?ml)$/i;

export const isDropping = (name: string): boolean => DROPPING.test(name);

export interface FolderListing {
  entries: { id: string; file: string }[];
  findings: Finding[];
  /** The ids of files that look as if they were meant to be entries. */
  missed: string[];
}

function unread(file: string, severity: Finding['severity'], message: string): Finding {
  return { rule: 'unread-file', severity, message, ...startOf(file) };
}

const namesIn = (files: JourneyFiles, folder: string): string[] =>
  files
    .list(folder)
    .filter((name) => !DROPPING.test(name))
    .sort();

export function jsonFilesIn(files: JourneyFiles, folder: string): FolderListing['entries'] {
  return namesIn(files, folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => ({ id: name.slice(0, -'.json'.length), file: `${folder}/${name}` }));
}

/**
 * The JSON files of one of the journey's folders, and findings for whatever looks like one but would not be read.
 * The folders named in `apart` are left to the caller.
 */
export function listFolder(files: JourneyFiles, folder: string, apart: readonly string[] = []): FolderListing {
  const listing: FolderListing = { entries: [], findings: [], missed: [] };
  const jsonIn = (path: string): string[] => namesIn(files, path).filter((name) => /\.json$/i.test(name));
  const idOf = (name: string): string => name.replace(/\..*/s, '');
  const top = namesIn(files, '');

  for (const name of top.filter((other) => nearest(other, [folder]) !== undefined)) {
    const inside = jsonIn(name);
    if (inside[0] === undefined) continue;
    const message = `The folder "${name}" is not read. Did you mean "${folder}"?`;
    listing.findings.push(unread(`${name}/${inside[0]}`, top.includes(folder) ? 'warning' : 'error', message));
    listing.missed.push(...inside.map(idOf));
  }
  // Going by the listing keeps a file system that ignores case from finding what others would not.
  if (!top.includes(folder)) return listing;

  for (const name of namesIn(files, folder).filter((each) => !apart.includes(each))) {
    const file = `${folder}/${name}`;
    const nested = jsonIn(file);
    if (nested[0] !== undefined) {
      const message = `Folders inside "${folder}" are not read. Move this file up into "${folder}".`;
      listing.findings.push(unread(`${file}/${nested[0]}`, 'warning', message));
    } else if (name.endsWith('.json')) {
      listing.entries.push({ id: name.slice(0, -'.json'.length), file });
    } else if (ALMOST_JSON.test(name) || (!name.includes('.') && files.size(file) !== undefined)) {
      const message = `This file is not read, because its name does not end in ".json". Rename it "${idOf(name)}.json".`;
      listing.findings.push(unread(file, ALMOST_JSON.test(name) ? 'error' : 'warning', message));
      if (ALMOST_JSON.test(name)) listing.missed.push(idOf(name));
    }
  }
  return listing;
}

/** A file in the journey's folder that seems meant to be `wanted`. */
export function lookalikeOf(files: JourneyFiles, wanted: string): string | undefined {
  return namesIn(files, '').find((name) => name.toLowerCase().startsWith(wanted) || nearest(name, [wanted]));
}
