import type { Rule } from './rule.ts';

export const sensitiveField: Rule = {
  id: 'sensitive-field',
  description: 'A sensitive field has mirrors.',
  severity: 'error',
  check({ fields }, report) {
    for (const { isSensitive, source, block } of fields) {
      if (!isSensitive || !('mirrors' in source)) continue;
      report(
        { path: [...block.path, 'mirrors'], within: { key: true } },
        'A sensitive field cannot have "mirrors": what it would follow is stored. Remove one of the two.',
      );
    }
  },
};
