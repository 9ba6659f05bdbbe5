import { isList, isObject, type Json, type JsonObject } from '../../expression/json.ts';
import type { JsonKind } from '../../runtime/program/actions.ts';
import { itemsOf, lookUp } from './document.ts';

const KINDS: JsonKind[] = ['null', 'boolean', 'number', 'string', 'array', 'object'];
const MAX_SCHEMAS = 200;

/** A schema and all that its `$ref` and `allOf` add to it. */
export function constraintsOf(schema: Json, document: Json): JsonObject[] {
  const found = new Set(isObject(schema) ? [schema] : []);
  for (const { $ref, allOf } of found) {
    const more = [typeof $ref === 'string' ? lookUp(document, $ref) : null, ...itemsOf(allOf)];
    for (const each of more) if (isObject(each) && found.size < MAX_SCHEMAS) found.add(each);
  }
  return [...found];
}

/** The kinds of JSON that a schema allows at its top level, if it says. */
export function kindsAllowed(root: Json, document: Json): JsonKind[] | undefined {
  const kinds = new Set<Json>();
  const choices = new Set([root]);
  for (const choice of choices) {
    const constraints = constraintsOf(choice, document);
    const type = constraints.find((each) => each.type !== undefined)?.type;
    const further = constraints.flatMap((each) => [...itemsOf(each.oneOf), ...itemsOf(each.anyOf)]);
    if (constraints.some((each) => each.nullable === true)) kinds.add('null');
    if (type !== undefined)
      for (const name of isList(type) ? type : [type]) kinds.add(name === 'integer' ? 'number' : name);
    else if (further.length === 0) return undefined;
    else for (const each of further) choices.add(each);
  }
  const allowed = KINDS.filter((kind) => kinds.has(kind));
  return allowed.length > 0 ? allowed : undefined;
}
