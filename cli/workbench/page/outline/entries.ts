import type { Path } from '../../../../engine/compiler/finding.ts';
import { blocksUnder, captionOf, iconOf, textOf } from '../forms/blocks.ts';
import type { IconName } from '../icon.tsx';
import type { Source } from '../session/source.ts';

const MOST_FOUND = 40;

/** A file or, with a `path`, something in the journey. */
export interface Entry {
  title: string;
  detail?: string;
  icon: IconName;
  file: string;
  path?: Path;
}

export interface Group {
  title: string;
  entries: Entry[];
  startsOpen: boolean;
}

const isFilled = ({ entries }: Group): boolean => entries.length > 0;

export function journeyGroups(source: Source): Group[] {
  const entries = (map: string, ids: string[], icon: IconName): Entry[] =>
    ids.map((id) => {
      const path = [map, id];
      return { title: id, detail: textOf(source.objectAt(path).title), icon, file: source.placeOf(path).file, path };
    });
  const { main, others } = source.screens();
  const shell: Entry = {
    title: 'shell',
    detail: 'Header, footer and side panel',
    icon: 'group',
    file: source.placeOf(['shell']).file,
    path: ['shell'],
  };
  return [
    { title: 'Screens', entries: entries('screens', main, 'screen'), startsOpen: true },
    { title: 'Other screens', entries: entries('screens', others, 'screen'), startsOpen: others.length < main.length },
    { title: 'Dialogs', entries: entries('dialogs', source.idsOf('dialogs'), 'dialog'), startsOpen: false },
    { title: 'Parts', entries: entries('parts', source.idsOf('parts'), 'part'), startsOpen: false },
    { title: 'On every screen', entries: source.at(['shell']) === null ? [] : [shell], startsOpen: false },
  ].filter(isFilled);
}

export function fileGroups(files: string[]): Group[] {
  const folderOf = (file: string): string => file.replace(/\/?[^/]*$/, '');
  return [...new Set(files.map(folderOf))].sort().map((folder) => ({
    title: folder || 'Top folder',
    startsOpen: folder === '',
    entries: files
      .filter((file) => folderOf(file) === folder)
      .sort()
      .map((file) => ({ title: file.replace(/.*\//, ''), icon: 'file', file })),
  }));
}

export function searchGroups(source: Source, files: string[], query: string): Group[] {
  const words = query.toLowerCase().split(/\s+/);
  const group = (title: string, all: Entry[]): Group => {
    const found = all.filter((entry) =>
      words.every((word) => `${entry.title} ${entry.detail ?? ''}`.toLowerCase().includes(word)),
    );
    const more = found.length > MOST_FOUND ? ` (first ${MOST_FOUND} of ${found.length})` : '';
    return { title: title + more, entries: found.slice(0, MOST_FOUND), startsOpen: true };
  };
  const owners = journeyGroups(source).flatMap(({ entries }) => entries);
  const blocks = owners.flatMap(({ file, path: owner = [], title }) =>
    blocksUnder(source.objectAt(owner), owner)
      .filter(({ block }) => block.type !== 'part' && captionOf(block) !== '')
      .map(({ block, path }) => ({
        title: captionOf(block),
        detail: [title, textOf(block.name)].filter(Boolean).join(' · '),
        icon: iconOf(block),
        file,
        path,
      })),
  );
  return [
    group('Screens, dialogs and parts', owners),
    group('Questions and text', blocks),
    group(
      'Files',
      files.map((file) => ({ title: file.replace(/.*\//, ''), detail: file, icon: 'file', file })),
    ),
  ].filter(isFilled);
}
