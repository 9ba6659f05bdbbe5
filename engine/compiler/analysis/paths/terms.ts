import type { Expr, Read } from '../../../expression/ast.ts';
import { walk } from '../../../expression/index.ts';
import type { Json } from '../../../expression/json.ts';
import type { Model } from '../../model/model.ts';
import type { FieldNode, Slot } from '../../model/nodes.ts';
import type { Atom, Comparison, Formula } from '../formulas.ts';

/** How many values are looked through for the reads behind an expression. */
const MAX_VALUES = 30;

export function compared(expr: Expr, is: Comparison, value: Json): Atom {
  return { term: JSON.stringify(expr), is, value, of: [expr] };
}

export const isNull = (expr: Expr): Formula => compared(expr, '==', null);

export const implies = (premise: Formula, conclusion: Formula): Formula => ({ any: [{ not: premise }, conclusion] });

/** Stands for something that is too large to follow. It may be true or false, and proves no fault. */
export const vague = (name: string): Atom => ({ term: `~${name}`, is: '==', value: true });

export const isVague = ({ term }: Atom): boolean => term.startsWith('~');

/** The read of a field, or of something inside its answer, exactly as the compiler writes it. */
export function readOf({ name, block }: FieldNode, ...inside: string[]): Read {
  const { repeat } = block.scope.base;
  return { op: 'read', from: 'answers', path: [...name, ...inside], ...(repeat && { row: repeat.id }) };
}

/** A checkbox reads `false`, and a list `[]`, where any other field reads `null`. */
export function readsNull({ source: { type } }: FieldNode): boolean {
  return !['checkbox', 'checkboxes', 'quantities', 'file', 'repeat'].includes(type);
}

/** Whether a field's name has an answer: a tick for a checkbox, and an item for a list. */
export function isAnswered(field: FieldNode): Formula {
  if (readsNull(field)) return { not: isNull(readOf(field)) };
  return field.source.type === 'checkbox'
    ? compared(readOf(field), '==', true)
    : compared(readOf(field, 'length'), '>=', 1);
}

export interface Terms {
  /** The first field that a read of an answer meets, or else the group that it names. */
  slotOf: (expr: Expr) => Slot | undefined;
  /** The definition of the value that an expression reads whole. */
  definitionOf: (expr: Expr) => Expr | undefined;
  /** The reads in an atom, and in the values behind it. */
  readsIn: (atom: Atom) => Read[];
}

export function termsOf(model: Model): Terms {
  const rows = new Map(model.fields.map(({ id, row }) => [id, row]));
  const valueRead = (expr: Read): Expr | undefined =>
    expr.from === 'values' ? model.values.get(expr.path[0] ?? '')?.expr : undefined;
  const known = new Map<string, Read[]>();

  function readsBehind(roots: Expr[]): Read[] {
    const reads: Read[] = [];
    const reached = new Set(roots);
    for (const each of reached) {
      walk(each, (inner) => {
        if (inner.op !== 'read') return;
        const value = valueRead(inner);
        if (value && reached.size < MAX_VALUES) reached.add(value);
        else reads.push(inner);
      });
    }
    return reads;
  }

  return {
    slotOf(expr) {
      if (expr.op !== 'read' || expr.from !== 'answers') return undefined;
      let slot = expr.row === undefined ? model.answers : rows.get(expr.row);
      for (const name of expr.path) if (slot?.fields.length === 0) slot = slot.children.get(name);
      return slot;
    },
    definitionOf: (expr) => (expr.op === 'read' && expr.path.length === 1 ? valueRead(expr) : undefined),
    readsIn({ term, of }) {
      if (!of) return [];
      const reads = known.get(term) ?? readsBehind(of);
      known.set(term, reads);
      return reads;
    },
  };
}
