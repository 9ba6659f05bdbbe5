import { withoutRows } from '../../../engine/runtime/migrations/names.ts';
import type { Field } from '../../../engine/runtime/program/blocks.ts';
import type { AnswerNode } from '../../../engine/runtime/program/outline.ts';
import { rowsOf } from '../answers-in.ts';

// No one submission can widen a sheet past use. What has no column goes to the last one.
const MAX_COLUMNS = 4000;
const MAX_ROWS = 256;
const MAX_KEYS = 50;

/** The columns for a journey's answers, in its order, as wide as the answers that it has been shown. */
export interface Columns {
  /** `name` is a field's full name, and `cells` are its cells' names. */
  note: (name: string, cells: readonly string[]) => void;
  names: () => string[];
}

interface Named {
  name: string;
  order: number;
  rows: AnswerNode[];
}

function fieldsUnder(node: AnswerNode, isExported: (field: Field) => boolean): Named[] {
  return [...node.children.values()].flatMap((child) => {
    if (child.fields.length === 0) return fieldsUnder(child, isExported);
    const first = child.fields.find(({ block, step }) => step.screen.kind === 'screen' && isExported(block));
    return first ? { name: child.path.join('.'), order: first.order, rows: rowsOf(child) } : [];
  });
}

export function createColumns(root: AnswerNode, isExported: (field: Field) => boolean): Columns {
  // Both by a name without rows.
  const rowCounts = new Map<string, number>();
  const endings = new Map<string, Set<string>>();

  function* namesUnder(nodes: AnswerNode[], prefix: string, mostRows: number): Generator<string> {
    const fields = nodes.flatMap((node) => fieldsUnder(node, isExported)).sort((a, b) => a.order - b.order);
    for (const field of fields) {
      const name = prefix + field.name;
      const count = field.rows.length > 0 ? Math.min(rowCounts.get(withoutRows(name)) ?? 1, mostRows) : 0;
      for (let row = 0; row < count; row++) yield* namesUnder(field.rows, `${name}.${row}.`, mostRows);
      if (count === 0) for (const ending of endings.get(withoutRows(name)) ?? ['']) yield name + ending;
    }
  }

  function namesWith(mostRows: number): string[] {
    const names = new Set<string>();
    for (const name of namesUnder([root], '', mostRows)) {
      if (names.add(name).size > MAX_COLUMNS && mostRows > 1) return namesWith(mostRows / 2);
    }
    return [...names];
  }

  return {
    note(name, cells) {
      for (const { 1: row, index } of name.matchAll(/\.(\d+)(?=\.)/g)) {
        const repeat = withoutRows(name.slice(0, index));
        rowCounts.set(repeat, Math.max(rowCounts.get(repeat) ?? 1, Number(row) + 1));
      }
      const field = withoutRows(name);
      const known = endings.get(field) ?? new Set();
      for (const cell of cells) if (known.size < MAX_KEYS) endings.set(field, known.add(cell.slice(name.length)));
    },
    names: () => namesWith(MAX_ROWS),
  };
}
