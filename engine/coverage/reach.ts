import type { SourceMap, Written, WrittenCondition } from '../compiler/source-map.ts';
import type { Expr } from '../expression/ast.ts';

export const KINDS = ['screen', 'dialog', 'row', 'condition', 'call'] as const;

/** One thing to reach. A condition is two: one for each outcome. */
export interface Target extends Written {
  kind: (typeof KINDS)[number];
  isReached: boolean;
  /** For a row or a condition: what has to happen. */
  needs?: { condition: WrittenCondition; outcome: boolean };
}

/** What some visits have reached between them. */
export class Reach {
  /** Dialogs too. */
  readonly screens = new Set<string>();
  readonly calls = new Set<string>();
  private readonly held = new Set<Expr>();
  private readonly failed = new Set<Expr>();

  note(condition: Expr, outcome: boolean): void {
    (outcome ? this.held : this.failed).add(condition);
  }

  has(condition: Expr, outcome: boolean): boolean {
    return (outcome ? this.held : this.failed).has(condition);
  }

  /** Everything that there is to reach, in reading order. */
  targetsIn({ screens, dialogs, rows, conditions, calls }: SourceMap): Target[] {
    const target = (kind: Target['kind'], { position, text }: Written, isReached: boolean): Target => ({
      kind,
      position,
      text,
      isReached,
    });
    const branch = (kind: Target['kind'], written: Written, condition: WrittenCondition, outcome: boolean): Target => ({
      ...target(
        kind,
        written,
        condition.uses.some((use) => this.has(use, outcome)),
      ),
      needs: { condition, outcome },
    });
    return [
      ...screens.map((screen) => target('screen', screen, this.screens.has(screen.id))),
      ...dialogs.map((dialog) => target('dialog', dialog, this.screens.has(dialog.id))),
      ...rows.map((row) => branch('row', row, row.condition, row.outcome)),
      ...conditions.flatMap((each) => each.outcomes.map((outcome) => branch('condition', each, each, outcome))),
      ...calls.map((call) =>
        target(
          'call',
          call,
          call.ids.some((id) => this.calls.has(id)),
        ),
      ),
    ].sort(
      ({ position: a }, { position: b }) =>
        Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    );
  }
}
