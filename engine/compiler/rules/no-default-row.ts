import type { Rule } from './rule.ts';

export const noDefaultRow: Rule = {
  id: 'no-default-row',
  description: 'A start, next or value table has no row without a condition.',
  severity: 'error',
  check({ tables, gaps }, report) {
    for (const { kind, path, rows } of tables) {
      const last = rows.at(-1);
      if (kind === 'first' || !last || rows.some((row) => !row.when) || gaps.covers(path)) continue;
      const message = 'This table does not say what happens when no row matches. End it with a row that has no "when".';
      report({ path: [...last.path, 'when'], within: { key: true } }, message);
    }
  },
};
