import type { Rule } from './rule.ts';

export const finalScreen: Rule = {
  id: 'final-screen',
  description: 'A final screen has next or submit.',
  severity: 'error',
  check({ screens }, report) {
    for (const { id, source, path } of screens.values()) {
      for (const key of source.final ? ['next', 'submit'] : []) {
        const message = `Screen "${id}" is final, so it cannot have "${key}". Remove one of the two, or use a button.`;
        if (key in source) report({ path: [...path, key], within: { key: true } }, message);
      }
    }
  },
};
