import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { MAIN_FILE, readLines } from '../../engine/compiler/source/index.ts';
import { type JourneyFolder, openFolder } from '../journey-folder.ts';
import { messageOf } from '../report/explain-error.ts';
import type { Terminal } from '../terminal.ts';
import { Repository } from './git.ts';

/** Where in history to look: a folder on disk, which need not exist now, or a path as git reads it after a colon. */
type Place = { folder: string } | { path: string };

type Side = { written: string } & ({ folder: string } | { revision: string; path?: string });

/** A colon inside braces, as in `main@{2027-01-15 12:00}`, is part of the revision. */
const WITH_PATH = /^((?:[^:{]|\{[^}]*\})+):(.*)$/s;

function sideOf(written: string, { cwd }: Terminal): Side {
  const path = resolve(cwd, written);
  const isJourney = existsSync(basename(path) === MAIN_FILE ? path : join(path, MAIN_FILE));
  if (isJourney || isAbsolute(written) || /^\.\.?($|[\\/])|[\\/]$/.test(written.replace(/:.*/s, ':'))) {
    return { written, folder: written };
  }
  const [, revision = written, inside] = WITH_PATH.exec(written) ?? [];
  return { written, revision, path: inside };
}

const withoutMainFile = (path: string): string => (basename(path) === MAIN_FILE ? dirname(path) : path);
const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Explains an argument that is no revision by why it is no journey's folder either. */
function neither(written: string, fault: string, terminal: Terminal): Error {
  try {
    if (!WITH_PATH.test(written)) openFolder(written, terminal);
    return new Error(`Cannot read "${written}": ${fault}.`);
  } catch (error) {
    return new Error(`${messageOf(error)} Nor is it a revision: ${fault}.`);
  }
}

function openRevision(written: string, revision: string, place: Place, terminal: Terminal): JourneyFolder {
  const given = withoutMainFile('folder' in place ? place.folder : place.path);
  const wanted = resolve(terminal.cwd, given);
  let near = 'folder' in place || isAbsolute(given) ? wanted : terminal.cwd;
  while (!isFolder(near)) near = dirname(near);
  const repository = new Repository(realpathSync(near), terminal.env);
  const located = repository.locate();
  if ('fault' in located) throw neither(written, located.fault, terminal);
  const tree = repository.treeOf(revision);
  if (tree === undefined) throw neither(written, `git has no branch, tag or commit "${revision}"`, terminal);

  const fromHere = posix.join(located.prefix, ...relative(near, wanted).split(sep));
  const isFromTop = 'path' in place && !isAbsolute(given) && !/^\.\.?($|\/)/.test(given);
  const paths = (isFromTop ? [posix.normalize(given), fromHere] : [fromHere]).map((path) => path.replace(/\/$/, ''));
  for (const path of paths.filter((each) => !/^\.\.($|\/)|[\n\r]/.test(each))) {
    const files = repository.filesAt(tree, path);
    if (files.size(MAIN_FILE) === undefined) continue;
    return { path: wanted, shown: `${revision}:${path}`, files, linesOf: (file) => readLines(files, file) };
  }
  const advice = given === '.' ? " Give the journey's folder with --dir." : '';
  throw new Error(
    `There was no journey in "${paths[0] ?? ''}" at revision "${revision}": it had no ${MAIN_FILE}.${advice}`,
  );
}

/** The two revisions of `A..B`. As in git, one that is left out is `HEAD`. */
function rangeOf(side: Side): [Side, Side] | undefined {
  if ('folder' in side || side.path !== undefined || side.written.split(/[\\/]/).includes('..')) return undefined;
  const [, from, dots, to] = /^(.*?)(\.{2,})(.*)$/s.exec(side.written) ?? [];
  if (from === undefined || to === undefined) return undefined;
  if (dots !== '..')
    throw new Error(`Cannot read "${side.written}": write a range with two dots, as in "${from}..${to}".`);
  const revisionOf = (name: string): Side => ({ written: name || 'HEAD', revision: name || 'HEAD' });
  return [revisionOf(from), revisionOf(to)];
}

/**
 * Opens two arguments, each a folder, `REV:path`, or a bare revision of the other's folder, or else of `dir`. The first
 * may be a range, which only a folder can follow. Otherwise the second is by default `dir`, or the current folder.
 */
export function openSides(
  [older, newer]: [string, string | undefined],
  dir: string | undefined,
  terminal: Terminal,
): JourneyFolder[] {
  const first = sideOf(older, terminal);
  const range = rangeOf(first);
  if (range && newer !== undefined && dir !== undefined)
    throw new Error(`The journey's folder is given twice, as "${newer}" and with --dir.`);
  if (range) return openBoth(range, newer ?? dir, terminal);
  if (newer !== undefined) return openBoth([first, sideOf(newer, terminal)], dir, terminal);
  const folder = dir ?? '.';
  return openBoth([first, { written: folder, folder }], undefined, terminal);
}

function openBoth(sides: [Side, Side], dir: string | undefined, terminal: Terminal): JourneyFolder[] {
  const places = sides.flatMap((side): Place[] =>
    'folder' in side ? [side] : side.path === undefined ? [] : [{ path: side.path }],
  );
  if (dir !== undefined && places.length === 2)
    throw new Error('--dir gives the folder of a bare revision, and neither argument is one.');
  const place = dir === undefined ? (places[0] ?? { folder: '.' }) : { folder: dir };

  const open = (side: Side): JourneyFolder => {
    if ('folder' in side) return openFolder(side.folder, terminal);
    return openRevision(side.written, side.revision, side.path === undefined ? place : { path: side.path }, terminal);
  };
  // NEW is usually the folder. If that is mistyped, OLD has nowhere to look, and its fault would only mislead.
  const newer = open(sides[1]);
  return [open(sides[0]), newer];
}
