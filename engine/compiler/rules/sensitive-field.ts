import type { Rule } from './rule.ts';

export const sensitiveField: Rule = {
  id: 'sensitive-field',
  description: 'A sensitive field is inside a repeat, or has mirrors.',
  severity: 'error',
  check({ fields }, report) {
    for (const { isSensitive, source, block } of fields) {
      if (!isSensitive) continue;
      const { repeat } = block.scope.base;
      const at = (key: string) => ({ path: [...block.path, key], within: { key: true as const } });
      if (repeat) {
        report(
          at('sensitive'),
          `A sensitive field cannot be inside the repeat "${repeat.fullName}", whose rows are read as a whole. Move it out.`,
        );
      }
      if ('mirrors' in source) {
        report(
          at('mirrors'),
          'A sensitive field cannot have "mirrors": what it would follow is stored. Remove one of the two.',
        );
      }
    }
  },
};
