import { isList, isObject } from '../../expression/json.ts';
import type { Path } from '../finding.ts';
import type { Source } from '../source/index.ts';

/** What is missing from a journey because it was at fault. Whatever follows from a gap is not reported again. */
export interface Gaps {
  /** Whether the path lies at or under something that was dropped. */
  covers: (path: Path) => boolean;
  /** Whether anything at or under the path was dropped. */
  within: (path: Path) => boolean;
  /** Whether the object at the path, or one of its own keys, was dropped. */
  touches: (path: Path) => boolean;
  /** Whether something that was dropped may have defined this id or segment of a name. */
  mayDefine: (name: string) => boolean;
  /** Records blocks that could not be expanded, and so may define any name. */
  loseBlocks: () => void;
  hasLostBlocks: () => boolean;
}

const MAPS = ['screens', 'dialogs', 'calls', 'values', 'vars', 'actions', 'parts'];

const BLOCK_HOLDERS: readonly unknown[] = ['screens', 'dialogs', 'parts'];

const keyOf = (path: Path): string => path.join('\n');

const prefixesOf = (path: Path): string[] => path.map((_, index) => keyOf(path.slice(0, index + 1)));

export function gapsOf(dropped: Source['dropped']): Gaps {
  const paths = new Set(dropped.map(({ path }) => keyOf(path)));
  const parents = new Set(dropped.map(({ path }) => keyOf(path.slice(0, -1))));
  const ancestors = new Set(dropped.flatMap(({ path }) => prefixesOf(path)));
  const names = new Set<string>();
  const hasLostMap = MAPS.some((map) => paths.has(map));
  let hasLostBlocks = false;
  for (const { path, value } of dropped) {
    const key = path.at(-1);
    addNames({ [String(key)]: value }, names);
    const isUnread =
      value === undefined && (keyOf(path) === 'shell' || (path.length <= 2 && BLOCK_HOLDERS.includes(path[0])));
    if (isUnread || key === 'name' || key === 'use' || holdsUse(value)) hasLostBlocks = true;
  }
  return {
    covers: (path) => paths.size > 0 && prefixesOf(path).some((prefix) => paths.has(prefix)),
    within: (path) => paths.size > 0 && ancestors.has(keyOf(path)),
    touches: (path) => paths.size > 0 && (paths.has(keyOf(path)) || parents.has(keyOf(path))),
    mayDefine: (name) => hasLostMap || names.has(name),
    loseBlocks: () => {
      hasLostBlocks = true;
    },
    hasLostBlocks: () => hasLostBlocks,
  };
}

function addNames(value: unknown, names: Set<string>): void {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    names.add(key);
    if (typeof item !== 'string') addNames(item, names);
    else if (key === 'name' || key === 'id') for (const segment of item.split('.')) names.add(segment);
  }
}

function holdsUse(value: unknown): boolean {
  if (isList(value)) return value.some(holdsUse);
  return isObject(value) && ('use' in value || Object.values(value).some(holdsUse));
}
