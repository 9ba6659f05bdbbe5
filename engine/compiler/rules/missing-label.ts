import type { Rule } from './rule.ts';

export const missingLabel: Rule = {
  id: 'missing-label',
  description: 'A field has no label.',
  severity: 'warning',
  check({ fields, gaps }, report) {
    for (const { source, block, label } of fields) {
      const { path } = block;
      if (gaps.touches(path) || label?.op !== 'literal' || typeof label.value !== 'string') continue;
      if (source.label === undefined && source.type !== 'botCheck') {
        const shown = source.name.includes('{{') ? undefined : label.value;
        const message = `"${source.name}" has no "label", so visitors see ${shown ? `"${shown}"` : 'its name'}. Add the question that it asks.`;
        const after = [...path, 'name'];
        const mends = shown
          ? [{ title: `Add "label": "${shown}"`, safe: false, add: 'label', value: shown, after }]
          : [];
        report({ path: after }, message, mends);
      } else if (label.value.trim() === '') {
        const message = `The label of "${source.name}" is empty, so a screen reader has nothing to say. Write the question that it asks.`;
        report({ path: [...path, 'label'] }, message);
      }
    }
  },
};
