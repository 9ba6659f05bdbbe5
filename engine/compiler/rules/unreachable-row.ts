import { conditionsOf, ROWS_COMPARED } from '../analysis/conditions.ts';
import type { Formula } from '../analysis/formulas.ts';
import { canAllHold } from '../analysis/satisfy.ts';
import type { Rule } from './rule.ts';

/** A row that is known not to have matched, by its number. */
interface Passed {
  number: number;
  failed: Formula;
}

export const unreachableRow: Rule = {
  id: 'unreachable-row',
  description: 'A row of a table can never be the first to match.',
  severity: 'error',
  check(model, report) {
    const formulaOf = conditionsOf(model);
    const judged = new Set<string>();
    for (const { rows } of model.tables) {
      // A table in a part or a named action is mostly the same at each use.
      const table = JSON.stringify(rows.map(({ path, when }) => [path, when?.expr, when?.isFaulty, when?.readsParams]));
      if (judged.has(table)) continue;
      judged.add(table);
      const passed: Passed[] = [];
      const bySource = new Map<string, Passed>();
      let catchAll: number | undefined;
      for (const [index, { path, when }] of rows.entries()) {
        if (model.gaps.touches(path) || when?.isFaulty) continue;
        const at = { path: when ? when.path : path };
        if (catchAll !== undefined) {
          report(
            at,
            `This row can never match: row ${catchAll} has no "when", so it always matches first. Move that row to the end.`,
          );
          continue;
        }
        if (!when) catchAll = index + 1;
        // What a param makes impossible in one use of a part may be just what another use needs.
        if (when?.readsParams) continue;
        const formula = formulaOf(when);
        const source = JSON.stringify(when?.expr ?? null);
        const twin = bySource.get(source);
        const why = explain(formula, twin ? [twin] : passed.slice(-ROWS_COMPARED));
        if (why !== undefined) report(at, `This row can never match: ${why}`);
        const row = { number: index + 1, failed: { not: formula } };
        passed.push(row);
        bySource.set(source, twin ?? row);
      }
    }
  },
};

/** `undefined` if the condition can hold after these rows have failed. */
function explain(formula: Formula, passed: Passed[]): string | undefined {
  if (canAllHold([formula, ...passed.map(({ failed }) => failed)])) return undefined;
  if (!canAllHold([formula])) return 'its condition is never true. Correct it, or remove the row.';
  const wider = passed.find(({ failed }) => !canAllHold([formula, failed]));
  if (formula === true) return 'the rows before it leave no case over. Remove it, and the "when" of the row before it.';
  const fix = 'Move it up, or remove it.';
  return wider
    ? `row ${wider.number} already matches whenever it would. ${fix}`
    : `the rows before it cover all its cases. ${fix}`;
}
