import { fingerprint } from '../../expression/evaluate/values.ts';
import { conditionsOf, ROWS_COMPARED } from '../analysis/conditions.ts';
import { canAllHold } from '../analysis/satisfy.ts';
import { append } from '../model/model.ts';
import type { OptionNode } from '../model/nodes.ts';
import type { Rule } from './rule.ts';

export const duplicateOption: Rule = {
  id: 'duplicate-option',
  description: 'Two options that can be on offer together have one value.',
  severity: 'error',
  check(model, report) {
    const formulaOf = conditionsOf(model);
    for (const { fullName, options, block } of model.fields) {
      // A grid's rows share their options.
      if (block.parent?.source.type === 'grid' && block.parent.children[0] !== block) continue;
      const earlier = new Map<string, OptionNode[]>();
      for (const option of options) {
        if (option.value === undefined || model.gaps.touches(option.path)) continue;
        const key = fingerprint(option.value);
        const twins = earlier.get(key)?.slice(-ROWS_COMPARED) ?? [];
        if (twins.some((twin) => canAllHold([formulaOf(twin.when), formulaOf(option.when)]))) {
          const problem = `"${fullName}" already has an option with the value ${JSON.stringify(option.value)}.`;
          report({ path: [...option.path, 'value'] }, `${problem} Give each option its own.`);
        }
        append(earlier, key, option);
      }
    }
  },
};
