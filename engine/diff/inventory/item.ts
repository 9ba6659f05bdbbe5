import { writeExpression } from '../../describe/expression.ts';
import { writeTemplate } from '../../describe/text.ts';
import type { Origin } from '../../compiler/origins.ts';
import type { Expr } from '../../expression/ast.ts';
import { code, quote } from '../markdown.ts';
import type { Surface } from './surfaces.ts';

export const TOPICS = [
  'journey',
  'screens',
  'questions',
  'rules',
  'routes',
  'requests',
  'values',
  'settings',
  'actions',
  'wording',
  'translations',
  'files',
] as const;

export type Topic = (typeof TOPICS)[number];

/** One thing that is so of an item. Two facts are the same when their `text` and `write` are. */
export interface Fact {
  topic: Topic;
  text: string;
  /** Makes Markdown of the text. */
  write: (text: string) => string;
  /** Set for a state, such as "optional", which needs no label: what is so without it. */
  otherwise?: string;
}

export interface List {
  /** What one entry is called. */
  noun: string;
  /** Whether only the first entry that applies counts. */
  isFirstMatch?: boolean;
  entries: Item[];
}

/** Something that a reviewer can be told about: a screen, a question, a branch, a request. */
export interface Item {
  /** Only items of one kind can be versions of each other. */
  kind: string;
  /** What identifies it from one version to the next, if anything does. */
  id?: string;
  /** Where it is told that the item is added or removed. */
  topic: Topic;
  /** In Markdown. */
  name: string;
  /** By label. */
  facts: Map<string, Fact>;
  lists: Map<string, List>;
  /** Set for an entry whose name says everything about it, such as a branch. */
  row?: { when: Expr | undefined; outcome: string };
  /** For a block: where it stands. */
  surface?: Surface;
  origin?: Origin | undefined;
  /** Where the use of its part stands. */
  usedIn?: Pick<Surface, 'kind' | 'name'>;
  /** Its name without what differs from one use of its part to another. */
  nameInPart?: string;
}

export function createItem(kind: string, topic: Topic, name: string, id?: string): Item {
  return { kind, topic, name, id, facts: new Map(), lists: new Map() };
}

export const formula = (expr: Expr): string => code(writeExpression(expr));

export function createRow(topic: Topic, outcome: string, when: Expr | undefined, id?: string): Item {
  const name = when ? `${outcome} when ${formula(when)}` : outcome;
  return { ...createItem('row', topic, name, id), row: { when, outcome } };
}

export const asWritten = (text: string): string => text;

export const words = (expr: Expr): string => quote(writeTemplate(expr));

type KeysOf<Shape> = Shape extends unknown ? keyof Shape : never;
type ValueAt<Shape, Key> = Shape extends unknown ? (Key extends keyof Shape ? NonNullable<Shape[Key]> : never) : never;

export type Note<Value> = (value: Value, item: Item) => void;

/**
 * How to note each key of a shape, or `null` for one that is told elsewhere or follows from the others. A key that is
 * added to the program does not compile until it is here, so no change can go untold.
 */
export type Notes<Shape> = { [Key in KeysOf<Shape>]: Note<ValueAt<Shape, Key>> | null };

export function noteAll<Shape extends object>(shape: Shape, notes: Notes<Shape>, item: Item): Item {
  const values = new Map<string, unknown>(Object.entries(shape));
  for (const [key, note] of Object.entries<Note<never> | null>(notes)) {
    // `Notes` ties each key's note to that key's type, which a loop over the keys cannot express.
    if (values.get(key) !== undefined) note?.(values.get(key) as never, item);
  }
  return item;
}
