import { describeType, objectIn, type Type } from '../../expression/types.ts';
import { code } from '../markdown.ts';

function written(type: Type): string {
  const options = type.kind === 'text' || type.kind === 'number' ? type.options : undefined;
  if (!options) return describeType(type);
  const each = options.map((option) => code(JSON.stringify(option))).sort();
  return `one of ${each.join(', ')}`;
}

/** How the type of a request's result differs, a clause for each key. A type that is shared is told at its first place. */
export function typeChanges(before: Type, after: Type): string[] {
  const seen = new Map<Type, Set<Type>>();

  function changesAt(path: string, was: Type | undefined, is: Type | undefined): string[] {
    const name = path === '' ? 'the result' : `the result's ${code(path.replace(/^\./, ''))}`;
    if (!was) return is ? [`${name} is new, and is ${written(is)}`] : [];
    if (!is) return [`${name} is gone (was ${written(was)})`];
    const [old, now] = [objectIn(was), objectIn(is)];
    if (was.kind === 'list' && is.kind === 'list') return changesAt(`${path}[]`, was.item, is.item);
    if (written(was) !== written(is)) return [`${name} is now ${written(is)} (was ${written(was)})`];
    if ((!old && !now) || seen.get(was)?.has(is)) return [];
    seen.set(was, (seen.get(was) ?? new Set<Type>()).add(is));
    const [olds, news] = [
      new Map(Object.entries(old?.properties ?? {})),
      new Map(Object.entries(now?.properties ?? {})),
    ];
    return [
      ...[...new Set([...news.keys(), ...olds.keys()])]
        .sort()
        .flatMap((key) => changesAt(`${path}.${key}`, olds.get(key), news.get(key))),
      ...changesAt(`${path}.*`, old?.rest, now?.rest),
    ];
  }

  return changesAt('', before, after);
}
