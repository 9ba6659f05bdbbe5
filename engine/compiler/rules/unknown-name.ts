import { suggest } from '../../expression/index.ts';
import { entryOf } from '../model/model.ts';
import type { Rule } from './rule.ts';

export const unknownName: Rule = {
  id: 'unknown-name',
  description: 'A name, screen, call, part or list of actions does not exist where it is used.',
  severity: 'error',
  // A misspelt param is the one name that resolving does not miss: the part reads its default instead.
  check({ uses }, report) {
    for (const { id, source, path, params, paramsRead } of uses) {
      for (const name of params.keys()) {
        if (paramsRead.has(name) || entryOf(source.params, name) !== undefined) continue;
        const near = suggest(name, Object.keys(source.params ?? {}));
        if (near)
          report(
            { path: [...path, 'params', name], within: { key: true } },
            `Part "${id}" has no param "${name}".${near}`,
          );
      }
    }
  },
};
