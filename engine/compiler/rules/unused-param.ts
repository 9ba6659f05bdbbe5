import { suggest } from '../../expression/index.ts';
import { entryOf } from '../model/model.ts';
import type { Rule } from './rule.ts';

export const unusedParam: Rule = {
  id: 'unused-param',
  description: 'A part never reads a param that it declares or is given.',
  severity: 'warning',
  check(model, report, isSound) {
    for (const { id, source, path, params, paramsRead } of isSound ? model.uses : []) {
      for (const name of params.keys()) {
        if (paramsRead.has(name)) continue;
        const holder = entryOf(source.params, name) === undefined ? path : ['parts', id];
        const message = `Part "${id}" never reads the param "${name}".${suggest(name, paramsRead) || ` Use it as params.${name}, or remove it.`}`;
        report({ path: [...holder, 'params', name], within: { key: true } }, message);
      }
    }
  },
};
