import type { Rule } from './rule.ts';

export const duplicateStep: Rule = {
  id: 'duplicate-step',
  description: 'A section has the id of a screen or of another section.',
  severity: 'error',
  check({ steps }, report) {
    for (const [name, named] of steps.bare) {
      // Each use of a part has ids of its own.
      const firstInUse = new Map(named.toReversed().map((step) => [step.scope.use, step]));
      for (const step of named) {
        const first = firstInUse.get(step.scope.use);
        if (!first || first === step || name === '') continue;
        const holder = first.block ? `another section, on screen "${first.screen.id}"` : 'a screen';
        report({ path: [...step.path, 'id'] }, `"${name}" is already the id of ${holder}. Give this section another.`);
      }
    }
  },
};
