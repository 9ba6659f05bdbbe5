import type { Source } from '../source.ts';

/** A condition on the answers, which can be put into words only once every field is known. */
export interface Condition {
  /** It holds if the object's answers match `schema`, or with `isNegated`, if they do not. */
  of: Shape;
  schema?: Source;
  isNegated?: boolean;
  /** Instead, it is about this property: whether it is answered, and matches `schema` if there is one. */
  property?: string;
  /** Or whether it is this number, for a question that was added to choose a branch. */
  position?: number;
}

/** One of the schemas that apply to a value. */
export interface Facet {
  schema: Source;
  /** It applies while all of these hold. */
  conditions: readonly Condition[];
  /** The schemas that it was reached through, by which a `$ref` is known to be recursive. */
  trail: readonly Source[];
}

export type Form =
  'text' | 'number' | 'date' | 'checkbox' | 'choice' | 'choices' | 'file' | 'group' | 'repeat' | 'omitted';

export interface Option {
  value: string | number | boolean;
  label?: string;
  hint?: string;
}

/** A value that the form asks for, with all that its schemas say about it. */
export interface Shape {
  given: string;
  /** Under `answers`, or under the row if it is in a repeat. */
  name: string;
  isInRow: boolean;
  form: Form;
  /** Those that its parent's schemas give it. It is asked while any of them applies. */
  entries: Facet[];
  /** The entries, with what they refer to and combine. */
  facets: Facet[];
  ui: Source | undefined;
  members: Map<string, Shape>;
  /** Of a repeat. */
  row?: Shape;
  options?: Option[];
  /** A default that the object around it gives. */
  initial?: Source;
  /** Of a question that no schema describes by itself: the branches that it chooses between. */
  chooses?: { source: Source; conditions: readonly Condition[]; tests: readonly Source[] };
  /** Each is one reason for a member to be required. */
  requirements: { key: string; source: Source; conditions: readonly Condition[] }[];
  /** Schemas that the answers must match, and that no field enforces. With `keyword`, only that part of one. */
  assertions: { source: Source; keyword: string; facet: Facet }[];
  /** Of a dependency: while `key` is answered, one of these must match. */
  coverings: { key: string; source: Source; branches: Source[]; conditions: readonly Condition[] }[];
}

export const keyword = (schema: Source, ...keys: string[]): Source | undefined =>
  schema.type === 'object' ? schema.get(...keys) : undefined;

function pointedAt(reference: string, root: Source): Source | undefined {
  const base = keyword(root, '$id', 'id')?.peek();
  const local =
    typeof base === 'string' && reference.startsWith(`${base.replace(/#$/, '')}#`)
      ? reference.slice(reference.indexOf('#'))
      : reference;
  if (!/^#($|\/)/.test(local)) {
    const named = ['definitions', '$defs'].flatMap((key) => keyword(root, key)?.members() ?? []);
    return named.find((each) =>
      [keyword(each, '$id')?.peek(), `#${keyword(each, '$anchor')?.text() ?? ''}`].includes(local),
    );
  }
  const steps = local
    .split('/')
    .slice(1)
    .map((step) =>
      step
        .replace(/(%[\da-f]{2})+/gi, decoded)
        .replaceAll('~1', '/')
        .replaceAll('~0', '~'),
    );
  return steps.reduce<Source | undefined>(
    (at, step) => (at?.type === 'array' ? at.items().find(({ key }) => key === step) : at && keyword(at, step)),
    root,
  );
}

function decoded(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/** What a `$ref` leads to. One that cannot be followed is listed. Nothing is ever fetched. */
export function referredBy(schema: Source, trail: readonly Source[], root: Source): Source | undefined {
  const setting = keyword(schema, '$ref');
  const reference = setting?.text();
  if (!setting || reference === undefined) return undefined;
  const target = pointedAt(reference, root);
  if (target && target !== schema && !trail.includes(target)) return target;
  if (target) setting.omit('This refers to a schema that holds it, and a journey cannot nest without end.');
  else
    setting.omit(
      reference.startsWith('#')
        ? 'This refers to nothing that could be used.'
        : 'Other files and addresses are never read. Copy that schema into "$defs".',
    );
  return undefined;
}

const isOpen = (schema: Source, ...types: string[]): boolean =>
  types.some((type) => keyword(schema, 'type')?.peek() === type) && !keyword(schema, 'enum', 'const');

/**
 * A schema that allows `null` beside one other thing is that thing, left unanswered. One that allows a number or a
 * text, as generators describe a decimal, is the number.
 */
export function soleBranch(schema: Source): Source | undefined {
  const branches = keyword(schema, 'anyOf', 'oneOf')?.items() ?? [];
  const nulls = branches.filter((branch) => keyword(branch, 'type')?.peek() === 'null');
  const isNumeric = branches.some((branch) => isOpen(branch, 'number', 'integer'));
  const texts = branches.filter((branch) => isNumeric && isOpen(branch, 'string'));
  const others = branches.filter((branch) => !nulls.includes(branch) && !texts.includes(branch));
  if (others.length !== 1 || branches.length === 1) return undefined;
  for (const branch of nulls) branch.value();
  for (const branch of texts) branch.omit('A field has one type, so this is always asked for as "number".', 'changed');
  return others[0];
}

/** A facet, with those that always apply along with it. */
export function spread(facet: Facet, root: Source): Facet[] {
  const { schema, trail } = facet;
  if (schema.type !== 'object') return [facet];
  for (const key of ['$schema', '$id', '$comment', '$anchor']) schema.get(key)?.text();
  const inner = [referredBy(schema, trail, root), ...(schema.get('allOf')?.items() ?? []), soleBranch(schema)];
  return [
    facet,
    ...inner.flatMap((each) => (each ? spread({ ...facet, schema: each, trail: [...trail, schema] }, root) : [])),
  ];
}
