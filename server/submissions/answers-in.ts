import { isList, isObject, member, type Json } from '../../engine/expression/json.ts';
import type { AnswerNode } from '../../engine/runtime/program/outline.ts';

export interface Answer {
  /** With row numbers, as in `rows.0.name`. */
  name: string;
  value: Json;
  /** Absent for an answer that the journey does not ask for in this shape. */
  node?: AnswerNode;
}

/** The names within a repeat's row. Repeats that share a name may each have their own. */
export const rowsOf = (node: AnswerNode): AnswerNode[] => node.fields.flatMap(({ row }) => row ?? []);

function* within(nodes: readonly AnswerNode[], value: Json, prefix: string): Generator<Answer> {
  if (!isObject(value)) {
    yield { name: prefix.slice(0, -1), value };
    return;
  }
  for (const key of Object.keys(value)) {
    const [name, inner] = [prefix + key, member(value, key)];
    const children = nodes.flatMap((node) => node.children.get(key) ?? []);
    const [node] = children;
    const rows = children.flatMap(rowsOf);
    if (node?.fields.length === 0) yield* within(children, inner, `${name}.`);
    else if (rows.length === 0 || !isList(inner)) yield { name, value: inner, node };
    else for (const [index, row] of inner.entries()) yield* within(rows, row, `${name}.${index}.`);
  }
}

/** Each field's answer, found by going through groups and rows. */
export function answersIn(root: AnswerNode, answers: Json): Answer[] {
  return [...within([root], answers, '')];
}

export const isFileAnswer = ({ node }: Answer): boolean =>
  node?.fields.some(({ block }) => block.type === 'file') ?? false;
