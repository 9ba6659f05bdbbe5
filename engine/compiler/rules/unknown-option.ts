import { equals } from '../../expression/evaluate/values.ts';
import { suggest } from '../../expression/index.ts';
import { isList, member } from '../../expression/json.ts';
import type { Rule } from './rule.ts';

export const unknownOption: Rule = {
  id: 'unknown-option',
  description: 'A written value is not one of the options of the field that it is compared with or given to.',
  severity: 'error',
  // Types know options that are all texts or all numbers. A default among any others is checked here.
  check({ fields, gaps }, report) {
    for (const { source, block, fullName, options, constants } of fields) {
      const given = constants.default ?? null;
      if (source.type === 'lookup' || options.length === 0 || given === null || gaps.within(block.path)) continue;
      const entries = ['checkboxes', 'quantities'].includes(source.type) && isList(given) ? given : [given];
      const values = source.type === 'quantities' ? entries.map((entry) => member(entry, 'value')) : entries;
      const stranger = values.find((value) =>
        options.every((option) => option.value !== undefined && !equals(option.value, value)),
      );
      if (stranger === undefined) continue;
      const texts = options.flatMap(({ value }) => (typeof value === 'string' ? [value] : []));
      const fix = (typeof stranger === 'string' && suggest(stranger, texts)) || ' Write the value of one exactly.';
      const message = `${JSON.stringify(stranger)} is not one of the options of "${fullName}".${fix}`;
      report({ path: [...block.path, 'default'] }, message);
    }
  },
};
