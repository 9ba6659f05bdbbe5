import { isObject, type Json } from '../../expression/json.ts';
import { backendWords } from '../analysis/backend-words.ts';
import { pathsRead } from '../analysis/unread.ts';
import { append } from '../model/model.ts';
import type { Rule } from './rule.ts';

export const unusedSetting: Rule = {
  id: 'unused-setting',
  description: 'Nothing reads a setting in config.',
  severity: 'warning',
  check(model, report, isSound) {
    const candidates = isSound ? unread(model.journey.config ?? {}, pathsRead(model, 'config'), []) : [];
    const words = model.files && backendWords(model.files, candidates.flat());
    for (const keys of candidates.filter((each) => !each.every((key) => words?.has(key)))) {
      const name = ['config', ...keys].join('.');
      report({ path: ['config', ...keys], within: { key: true } }, `Nothing reads ${name}. Use it, or remove it.`);
    }
  },
};

/** The outermost keys of `settings`, which lie at `at`, that none of the paths leads to or into. */
function unread(settings: Json, paths: string[][], at: string[]): string[][] {
  if (!isObject(settings) || paths.some((path) => path.length === at.length)) return [];
  const byKey = new Map<string | undefined, string[][]>();
  for (const path of paths) append(byKey, path[at.length], path);
  return Object.entries(settings).flatMap(([key, inner]) => {
    const into = byKey.get(key);
    if (into) return unread(inner, into, [...at, key]);
    return key === 'description' ? [] : [[...at, key]];
  });
}
