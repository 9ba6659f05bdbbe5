import { isList, isObject, member, type Json, type JsonObject } from '../json.ts';
import { typeOfOptions } from './of-value.ts';
import { objectOrSimple, unifyAll } from './relate.ts';
import { ANY, BOOLEAN, DATE, listOf, NULL, NUMBER, objectOf, optionsOf, TEXT } from './type.ts';
import type { ObjectType, Type } from './type.ts';

/** Gives the schema that a `$ref` names, or `undefined`. */
export type ResolveRef = (ref: string) => unknown;

type Convert = (schema: unknown) => Type;

const MAX_DEPTH = 200;

/**
 * The type of data that a JSON Schema describes. A `$ref` that `resolveRef` does not know is looked up in the schema
 * itself. Whatever cannot be understood is `any`, as is a recursive schema where it comes round again.
 * Calls with the same `resolveRef` may share `settled`, which keeps each `$ref` whose type is the same from any root.
 */
export function typeOfSchema(root: unknown, resolveRef?: ResolveRef, settled = new Map<string, Type>()): Type {
  const referenced = new Map<string, Type>();
  let depth = 0;
  /** How often the outcome has depended on the root, or on the way that led from it. */
  let doubts = 0;

  function convertRef(ref: string): Type {
    const known = settled.get(ref) ?? referenced.get(ref);
    if (known && !settled.has(ref)) doubts++;
    if (known) return known;
    referenced.set(ref, ANY);
    const before = doubts;
    const resolved = resolveRef?.(ref) ?? null;
    if (resolved === null) doubts++;
    const type = convert(resolved ?? follow(root, ref));
    (doubts === before ? settled : referenced).set(ref, type);
    return type;
  }

  function convert(schema: unknown): Type {
    if (depth > MAX_DEPTH) doubts++;
    if (!isObject(schema) || depth > MAX_DEPTH) return ANY;
    depth++;
    const { $ref, allOf, oneOf, anyOf } = schema;
    let type = [
      ownType(schema, convert),
      typeof $ref === 'string' ? convertRef($ref) : ANY,
      ...(isList(allOf) ? allOf.map(convert) : []),
    ].reduce(intersect);
    for (const choices of [oneOf, anyOf, schema.if && [schema.then, schema.else]].filter(isList)) {
      const shared = type;
      type = oneOfTypes(choices.map((choice) => intersect(shared, convert(choice))));
    }
    depth--;
    return type;
  }

  return convert(root);
}

function oneOfTypes(types: Type[]): Type {
  const type = unifyAll(types);
  return type.kind === 'any' ? (objectOrSimple(types) ?? ANY) : type;
}

function follow(root: unknown, ref: string): Json {
  const [address, ...steps] = ref.split('/');
  if (address !== '#' || !isObject(root)) return null;
  return steps.reduce<Json>((at, step) => member(at, step.replaceAll('~1', '/').replaceAll('~0', '~')), root);
}

function ownType(schema: JsonObject, convert: Convert): Type {
  if (schema.const !== undefined) return schema.const === null ? NULL : typeOfOptions([schema.const]);
  if (isList(schema.enum)) return typeOfOptions(schema.enum);
  const names = isList(schema.type) ? schema.type : [schema.type ?? impliedName(schema)];
  return oneOfTypes(names.map((name) => namedType(name, schema, convert)));
}

function impliedName(schema: JsonObject): Json {
  if (schema.properties ?? schema.additionalProperties) return 'object';
  if (schema.contentSchema) return 'string';
  return schema.items ? 'array' : null;
}

function namedType(name: Json, schema: JsonObject, convert: Convert): Type {
  switch (name) {
    case 'null':
      return NULL;
    case 'boolean':
      return BOOLEAN;
    case 'integer':
    case 'number':
      return NUMBER;
    case 'string':
      if (schema.contentSchema) return { kind: 'text', content: convert(schema.contentSchema) };
      return schema.format === 'date' ? DATE : TEXT;
    case 'array': {
      const items = [schema.prefixItems, schema.items].flat().filter(isObject);
      return listOf(items.length > 0 ? unifyAll(items.map(convert)) : ANY);
    }
    case 'object':
      return objectType(schema, convert);
    default:
      return ANY;
  }
}

function objectType({ properties, additionalProperties, patternProperties }: JsonObject, convert: Convert): Type {
  const named = Object.entries(isObject(properties) ? properties : {});
  const others = [
    ...(additionalProperties ? [additionalProperties] : []),
    ...(isObject(patternProperties) ? Object.values(patternProperties) : []),
  ];
  const types = Object.fromEntries(named.map(([name, schema]) => [name, convert(schema)]));
  if (others.length > 0) return objectOf(types, unifyAll(others.map(convert)));
  return objectOf(types, named.length === 0 && additionalProperties !== false ? ANY : undefined);
}

/** The type of a value that is both `a` and `b`: whichever says more. */
function intersect(a: Type, b: Type): Type {
  if (a.kind === 'any' && b !== ANY) return b;
  if (a === b || b.kind === 'any') return a;
  if (a.kind === 'list' && b.kind === 'list') return listOf(intersect(a.item, b.item));
  if (a.kind === 'object' && b.kind === 'object') return intersectObjects(a, b);
  return optionsOf(b) || b.kind === 'date' || (b.kind === 'text' && b.content) ? b : a;
}

function intersectObjects(a: ObjectType, b: ObjectType): Type {
  // A bare `"type": "object"` beside an `allOf` must not open the object to every misspelling.
  if (isBare(a)) return b;
  if (isBare(b)) return a;
  const properties = new Map(Object.entries(a.properties));
  for (const [name, type] of Object.entries(b.properties)) {
    properties.set(name, intersect(properties.get(name) ?? ANY, type));
  }
  return objectOf(Object.fromEntries(properties), a.rest ?? b.rest);
}

function isBare(type: ObjectType): boolean {
  return type.rest?.kind === 'any' && Object.keys(type.properties).length === 0;
}
