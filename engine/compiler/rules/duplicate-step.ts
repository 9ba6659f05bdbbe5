import type { Model } from '../model/model.ts';
import type { OpenableNode } from '../model/nodes.ts';
import { nameOf } from '../model/places.ts';
import type { Report, Rule } from './rule.ts';

export const duplicateStep: Rule = {
  id: 'duplicate-step',
  description: 'A section, a dialog, a details block or a panel has an id that is taken.',
  severity: 'error',
  check(model, report) {
    checkSteps(model, report);
    checkBlocks(model, report);
  },
};

function checkSteps({ steps }: Model, report: Report): void {
  for (const [name, named] of steps.bare) {
    // Each use of a part has ids of its own.
    const firstInUse = new Map(named.toReversed().map((step) => [step.scope.use, step]));
    for (const step of named) {
      const first = firstInUse.get(step.scope.use);
      if (!first || first === step || name === '') continue;
      const holder = first.block ? `another section, on ${nameOf(first.screen)}` : `a ${first.screen.kind}`;
      const at = step.block ? { path: [...step.path, 'id'] } : { path: step.path, within: { key: true as const } };
      report(at, `"${name}" is already the id of ${holder}. Give this ${step.block ? 'section' : 'dialog'} another.`);
    }
  }
}

/** Blocks on different screens may share an id, since `open` means the one on its own screen. */
function checkBlocks({ openables }: Model, report: Report): void {
  const clash = (first: OpenableNode, { scope }: OpenableNode): boolean =>
    first.scope.use === scope.use && (!first.block || first.scope.screen === scope.screen);
  for (const [name, named] of openables.bare) {
    for (const node of named) {
      const first = named.find((other) => other === node || clash(other, node));
      if (!first || first === node || !node.block) continue;
      const holder = first.block ? `another block of ${nameOf(first.scope.screen)}` : 'a dialog';
      report({ path: [...node.path, 'id'] }, `"${name}" is already the id of ${holder}. Give this block another.`);
    }
  }
}
