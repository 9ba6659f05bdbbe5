import { purposeOf } from '../analysis/purposes.ts';
import type { Rule } from './rule.ts';

export const missingAutocomplete: Rule = {
  id: 'missing-autocomplete',
  description: 'A field asks for something that a browser can fill in, and has no autocomplete.',
  severity: 'warning',
  check({ fields, gaps }, report) {
    for (const field of fields) {
      const { source, block } = field;
      // The rows of a repeat cannot all be about the visitor.
      if ('autocomplete' in source || block.scope.base.repeat || gaps.touches(block.path)) continue;
      const purpose = purposeOf(field);
      if (!purpose) continue;
      const after = [...block.path, source.label === undefined ? 'name' : 'label'];
      const adding = (value: string, safe: boolean) => ({
        title: `Add "autocomplete": "${value}"`,
        safe,
        add: 'autocomplete',
        value,
        after,
      });
      report(
        { path: [...block.path, 'name'] },
        `"${source.name}" has no "autocomplete". Give it "${purpose.token}" so that a browser can fill it in, or "off" if it is not about the visitor.`,
        [adding(purpose.token, purpose.isCertain), adding('off', false)],
      );
    }
  },
};
