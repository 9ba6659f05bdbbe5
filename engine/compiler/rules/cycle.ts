import type * as Format from '../../../schemas/types.ts';
import { chainText, cyclesIn } from '../analysis/cycles.ts';
import { dependenciesOf, type Need } from '../analysis/dependencies.ts';
import type { Path } from '../finding.ts';
import { entryOf, type Model } from '../model/model.ts';
import type { ValueNode } from '../model/nodes.ts';
import type { Report, Rule } from './rule.ts';

export const cycle: Rule = {
  id: 'cycle',
  description: 'Screens, values, parts or actions go round in a circle, or something depends on itself.',
  severity: 'error',
  check(model, report) {
    checkScreens(model, report);
    checkRestarts(model, report);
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

function checkRestarts(model: Model, report: Report): void {
  const { start, shell } = model.journey;
  const home = model.screens.get(typeof start === 'string' ? start : (start.at(-1)?.go ?? ''));
  if (home)
    checkRestart(
      home.source.onEnter,
      [...home.path, 'onEnter'],
      `on every arrival at the start screen "${home.id}"`,
      model,
      report,
    );
  checkRestart(shell?.onOpen, ['shell', 'onOpen'], 'whenever a visit begins', model, report);
}

function checkRestart(
  list: Format.Action[] | undefined,
  at: Path,
  occasion: string,
  { journey }: Model,
  report: Report,
): void {
  const seen = new Set<string>();

  /** Says whether the list may end the arrival, so that what follows it need not run. */
  function mayEnd(actions: Format.Action[], listPath: Path, isCertain: boolean): boolean {
    return actions.some((action, index) => {
      const path = [...listPath, index];
      const runs = isCertain && action.when === undefined;
      if ('restart' in action && runs) {
        const problem = `This restarts ${occasion}, which a restart leads to.`;
        report({ path: [...path, 'restart'], within: { key: true } }, `${problem} Give it a "when", or remove it.`);
        return true;
      }
      if ('first' in action) {
        const isSettled = action.first[0]?.when === undefined;
        return mayEnd(isSettled ? action.first.slice(0, 1) : action.first, [...path, 'first'], runs && isSettled);
      }
      if (!('run' in action)) return 'go' in action || 'leave' in action || 'stay' in action;
      if (seen.has(action.run)) return false;
      seen.add(action.run);
      return mayEnd(entryOf(journey.actions, action.run) ?? [], ['actions', action.run], runs);
    });
  }

  mayEnd(list ?? [], at, true);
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
