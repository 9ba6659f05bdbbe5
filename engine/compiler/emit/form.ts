import type { Expr } from '../../expression/ast.ts';
import { fingerprint, print } from '../../expression/evaluate/values.ts';
import { isSame, type Json, type JsonObject } from '../../expression/json.ts';
import { ANY, type Type } from '../../expression/types.ts';
import type { Form } from '../../runtime/program/program.ts';
import { append } from '../model/model.ts';
import type { BlockNode, FieldNode } from '../model/nodes.ts';
import { constantOf } from '../resolve/constant.ts';
import { fileLimitsOf } from './files.ts';
import { limitsOf } from './limits.ts';
import { rangeOfRating } from './scales.ts';

const JSON_TYPES: Partial<Record<Type['kind'], string>> = {
  boolean: 'boolean',
  number: 'number',
  text: 'string',
  date: 'string',
  list: 'array',
  object: 'object',
};

/** A field, and whether it is always asked when its screen or row is. */
interface Entry {
  field: FieldNode;
  isAlwaysShown: boolean;
}

export function formOf(blocks: BlockNode[], title: Expr): Form {
  const { schema, uiSchema } = groupForm(entriesIn(blocks, true), 0);
  return { schema: { $schema: 'http://json-schema.org/draft-07/schema#', ...titled(title), ...schema }, uiSchema };
}

function entriesIn(blocks: BlockNode[], isShown: boolean): Entry[] {
  return blocks.flatMap(({ field, when, children }) => {
    const isAlwaysShown = isShown && (!when || constantOf(when.expr) === true);
    return field ? [{ field, isAlwaysShown }] : entriesIn(children, isAlwaysShown);
  });
}

function titled(label: Expr | undefined): { title?: string } {
  const title = label && constantOf(label);
  return title === undefined ? {} : { title: print(title) };
}

const isRequired = ({ field, isAlwaysShown }: Entry): boolean => isAlwaysShown && !field.isOptional;

/** The object that holds the entries, whose names agree up to `depth`. */
function groupForm(entries: Entry[], depth: number): Form {
  const named = new Map<string, Entry[]>();
  for (const entry of entries) append(named, entry.field.name[depth] ?? '', entry);
  const forms = Array.from(named, ([name, inner]) => {
    const isGroup = inner.every(({ field }) => field.name.length > depth + 1);
    return { name, ...(isGroup ? groupForm(inner, depth + 1) : inner.map(fieldForm).reduce(merge)) };
  });
  const required = [...named].filter(([, inner]) => inner.some(isRequired)).map(([name]) => name);
  const properties = Object.fromEntries(forms.map(({ name, schema }) => [name, schema]));
  return {
    schema: { type: 'object', properties, ...(required.length > 0 && { required }) },
    uiSchema: {
      'ui:order': [...named.keys()],
      ...Object.fromEntries(forms.map(({ name, uiSchema }) => [name, uiSchema])),
    },
  };
}

/** Fields of one screen that share a name are described by what they have in common. */
function merge(first: Form, other: Form): Form {
  const shared = Object.entries(first.schema).filter(([key, value]) => isSame(value, other.schema[key]));
  return { schema: Object.fromEntries(shared), uiSchema: first.uiSchema };
}

function fieldForm(entry: Entry): Form {
  const { source, label, autocomplete, block } = entry.field;
  const uiSchema = { 'ui:widget': source.type, ...(autocomplete !== undefined && { 'ui:autocomplete': autocomplete }) };
  if (source.type !== 'repeat') return { schema: { ...titled(label), ...answerSchema(entry) }, uiSchema };
  const row = groupForm(entriesIn(block.children, true), 0);
  const minItems = source.count === undefined && isRequired(entry) ? (source.min ?? 1) : 0;
  const range = { ...(minItems > 0 && { minItems }), ...(source.max !== undefined && { maxItems: source.max }) };
  return {
    schema: { ...titled(label), type: 'array', ...range, items: row.schema },
    uiSchema: { ...uiSchema, items: row.uiSchema },
  };
}

function answerSchema(entry: Entry): JsonObject {
  const { field } = entry;
  const type = field.block.scope.model.types.field(field);
  switch (field.source.type) {
    case 'email':
    case 'date':
      return { type: 'string', format: field.source.type };
    case 'checkbox':
      return { type: 'boolean', ...(isRequired(entry) && { enum: [true] }) };
    case 'checkboxes': {
      const items = choiceSchema(field, type.kind === 'list' ? type.item : type);
      return { type: 'array', uniqueItems: true, ...(isRequired(entry) && { minItems: 1 }), items };
    }
    case 'quantities': {
      const { max } = field.source;
      const value = type.kind === 'list' && type.item.kind === 'object' ? type.item.properties.value : undefined;
      const quantity = { type: 'integer', minimum: 1, ...(typeof max === 'number' && { maximum: max }) };
      const properties = { value: choiceSchema(field, value ?? ANY), quantity };
      const items = { type: 'object', properties, required: ['value', 'quantity'] };
      return { type: 'array', ...(isRequired(entry) && { minItems: 1 }), items };
    }
    case 'rating': {
      const { min, max } = rangeOfRating(field.source);
      return { type: 'integer', minimum: min, maximum: max };
    }
    case 'file': {
      const { min, max, maxBytes } = fileLimitsOf(field.source);
      const text = { type: 'string' };
      const properties = { id: text, name: text, size: { type: 'integer', minimum: 1, maximum: maxBytes }, type: text };
      const items = { type: 'object', properties, required: Object.keys(properties) };
      return { type: 'array', ...(isRequired(entry) && { minItems: min }), maxItems: max, items };
    }
    case 'radio':
    case 'select':
    case 'cards':
      return choiceSchema(field, type);
    default:
      return limitsOf(field) ?? typed(type);
  }
}

function typed({ kind }: Type): JsonObject {
  const type = JSON_TYPES[kind];
  return type === undefined ? {} : { type };
}

function choiceSchema({ options }: FieldNode, type: Type): JsonObject {
  const choices = new Map<string, { const: Json; title?: string }>();
  for (const { value, label } of options) {
    if (value === undefined) return typed(type);
    if (!choices.has(fingerprint(value))) choices.set(fingerprint(value), { const: value, ...titled(label) });
  }
  const oneOf = [...choices.values()];
  const isTitled = oneOf.every((choice) => choice.title !== undefined);
  return { ...typed(type), ...(isTitled ? { oneOf } : { enum: oneOf.map((choice) => choice.const) }) };
}
