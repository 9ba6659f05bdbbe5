import { chainText, cyclesIn } from '../analysis/cycles.ts';
import { dependenciesOf, type Need } from '../analysis/dependencies.ts';
import type { Model } from '../model/model.ts';
import type { ValueNode } from '../model/nodes.ts';
import type { Report, Rule } from './rule.ts';

export const cycle: Rule = {
  id: 'cycle',
  description: 'Screens, values, parts or actions go round in a circle, or something depends on itself.',
  severity: 'error',
  check(model, report) {
    checkScreens(model, report);
    checkFacts(model, checkValues(model, report), report);
  },
};

const roundFromLast = (names: string[]): string => chainText([...names.slice(-1), ...names]);

function checkScreens({ screens }: Model, report: Report): void {
  const cycles = cyclesIn(
    screens.values(),
    ({ links }) => links,
    ({ to }, from) => Number(to.order <= from.order),
  );
  for (const { edges } of cycles) {
    const problem = `"next" leads round in a circle: ${roundFromLast(edges.map(({ to }) => to.id))}.`;
    report({ path: edges[0].path }, `${problem} To let the visitor go back, use a link or a button with "go".`);
  }
}

function checkValues({ values }: Model, report: Report): Set<ValueNode> {
  const readsOf = ({ reads }: ValueNode) =>
    reads.flatMap(({ target, at }) => (target.kind === 'value' ? [{ to: target.value, at }] : []));
  const cycles = cyclesIn(values.values(), readsOf);
  for (const { edges } of cycles) {
    const ids = edges.map(({ to }) => to.id);
    report(
      edges[0].at,
      `The value "${ids.at(-1) ?? ''}" depends on itself: ${roundFromLast(ids)}. Remove one of these reads.`,
    );
  }
  return new Set(cycles.flatMap(({ members }) => [...members]));
}

/** The read most likely to be the mistake: one that waits for a step, or else one that an author wrote on a screen. */
function blame({ use }: Need): number {
  if (!use) return 0;
  return (
    1 + Number(use.scope.decides === true) + 2 * Number(use.target.kind === 'result' || use.target.kind === 'complete')
  );
}

function checkFacts(model: Model, looping: Set<ValueNode>, report: Report): void {
  for (const { edges } of cyclesIn(dependenciesOf(model, looping), (fact) => fact.needs(), blame)) {
    const { use } = edges[0];
    if (!use) continue;
    const labels = edges.flatMap(({ to }) => to.label ?? []);
    const fix =
      use.target.kind === 'result'
        ? 'A result that a submit fetches lasts only while that step stands. Keep it in a variable with "into", and read that.'
        : 'Remove one of these reads.';
    report(
      use.at,
      `Reading ${use.text} here makes it depend on itself: ${chainText([...labels, ...labels.slice(0, 1)])}. ${fix}`,
    );
  }
}
