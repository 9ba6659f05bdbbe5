import { isList, isObject, type Json, type JsonObject, member } from '../../expression/json.ts';
import { itemsOf, type Operation } from './document.ts';
import { constraintsOf, kindsAllowed } from './schema.ts';

/** An operation's query parameters as the schema of one object. */
export function querySchemaOf({ parameters }: Operation): Json {
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  return {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ isRequired }) => isRequired).map(({ name }) => name),
    additionalProperties: false,
  };
}

/** The schema of an object's key, or of a list's items. */
export function schemaAt(schema: Json, key: string | number, document: JsonObject): Json {
  const inner = (each: JsonObject): Json =>
    typeof key === 'number' ? (each.items ?? null) : member(each.properties ?? null, key);
  return { allOf: constraintsOf(schema, document).map(inner).filter(isObject) };
}

/** Whether a schema lets what lies at `keys` be `null` or absent. */
export function mayLack(schema: Json, keys: readonly (string | number)[], document: JsonObject): boolean {
  const holder = keys.slice(0, -1).reduce<Json>((at, key) => schemaAt(at, key, document), schema);
  const key = keys.at(-1);
  const isRequired =
    typeof key !== 'string' || constraintsOf(holder, document).some((each) => itemsOf(each.required).includes(key));
  const kinds = kindsAllowed(key === undefined ? holder : schemaAt(holder, key, document), document);
  return !isRequired || !kinds || kinds.includes('null');
}

/** The limit of a schema that a written value breaks, in words that follow "takes". */
export function limitBroken(value: Json, constraints: readonly JsonObject[]): string | undefined {
  const size = typeof value === 'string' ? Array.from(value).length : isList(value) ? value.length : undefined;
  const [suffix, unit] = typeof value === 'string' ? ['Length', ' characters'] : ['Items', ' items'];
  for (const each of constraints) {
    if (each.type === 'integer' && typeof value === 'number' && !Number.isInteger(value)) return 'a whole number';
    const [amount, least, most, noun] =
      size === undefined
        ? [value, each.minimum, each.maximum, '']
        : [size, each[`min${suffix}`], each[`max${suffix}`], unit];
    if (typeof amount !== 'number') continue;
    if (typeof least === 'number' && amount < least) return `at least ${least}${noun}`;
    if (typeof most === 'number' && amount > most) return `at most ${most}${noun}`;
  }
  return undefined;
}
