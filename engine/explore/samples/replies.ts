import { itemsOf } from '../../compiler/openapi/document.ts';
import { constraintsOf } from '../../compiler/openapi/schema.ts';
import { isList, isObject, isSame, type Json, type JsonObject, member } from '../../expression/json.ts';
import { textsLike } from './pattern.ts';
import type { Random } from './random.ts';

const MAX_DEPTH = 8;
const MAX_FORMS = 30;

/** One text everywhere, so that an id in one reply matches that in another. */
const SAMPLE_TEXT = 'sample';

export interface Sampling {
  /** The keys that the journey names anywhere. A reply needs no others. */
  names: ReadonlySet<string>;
  /** Those at the top of the reply, where a `result` lets no others through. */
  topNames: ReadonlySet<string> | undefined;
  /** By a schema's `format`. */
  formats: Readonly<Record<string, string>>;
  random: Random;
}

const numberAt = (form: JsonObject, key: string): number | undefined =>
  typeof form[key] === 'number' ? form[key] : undefined;
const listedIn = (form: JsonObject): readonly Json[] | undefined =>
  'const' in form ? [form.const ?? null] : isList(form.enum) ? form.enum : undefined;

function typesOf(form: JsonObject): readonly Json[] {
  const implied = form.properties ? ['object'] : form.items ? ['array'] : [];
  return form.type === undefined ? implied : [form.type].flat();
}

function boundsOf(form: JsonObject): [number, number] {
  const beyond = (key: string, by: number): number | undefined => {
    const limit = numberAt(form, key);
    return limit === undefined ? undefined : limit + by;
  };
  return [
    numberAt(form, 'minimum') ?? beyond('exclusiveMinimum', 1) ?? -Infinity,
    numberAt(form, 'maximum') ?? beyond('exclusiveMaximum', -1) ?? Infinity,
  ];
}

function matches(form: JsonObject, text: string): boolean {
  const isWithin =
    text.length >= (numberAt(form, 'minLength') ?? 0) && text.length <= (numberAt(form, 'maxLength') ?? Infinity);
  try {
    return isWithin && (typeof form.pattern !== 'string' || new RegExp(form.pattern, 'u').test(text));
  } catch {
    // A pattern in another dialect rules nothing out.
    return isWithin;
  }
}

function fits(form: JsonObject, value: Json): boolean {
  if (value === null && form.nullable === true) return true;
  const listed = listedIn(form);
  if (listed) return listed.some((each) => isSame(each, value));
  const types = typesOf(form);
  const is = (type: string): boolean => types.length === 0 || types.includes(type);
  if (typeof value === 'string') return is('string') && matches(form, value);
  if (typeof value === 'number') {
    const [least, most] = boundsOf(form);
    return (is('number') || (is('integer') && Number.isInteger(value))) && value >= least && value <= most;
  }
  if (!isList(value)) return is(value === null ? 'null' : typeof value);
  return (
    is('array') &&
    value.length >= (numberAt(form, 'minItems') ?? 0) &&
    value.length <= (numberAt(form, 'maxItems') ?? Infinity)
  );
}

/** What a call's schema allows. Where the schema is silent, it allows anything. */
export class ReplyShape {
  private readonly forms = new Map<string, JsonObject[]>();
  private readonly schema: Json;
  private readonly document: Json;
  private readonly sampling: Sampling;

  constructor(schema: Json, document: Json, sampling: Sampling) {
    this.schema = schema;
    this.document = document;
    this.sampling = sampling;
  }

  /** The plainest first. */
  samplesAt(path: readonly string[]): Json[] {
    const forms = this.formsAt(path);
    if (forms.length === 0) return path.length === 0 ? [{}] : [SAMPLE_TEXT];
    const samples = forms.flatMap((form) => listedIn(form) ?? [this.sampleOf(form, path.length)]);
    return [...samples.filter(isObject), ...samples.filter((each) => each !== null && !isObject(each))];
  }

  /** `null` stands for a missing key too. */
  admits(path: readonly string[], value: Json): boolean {
    const forms = this.formsAt(path);
    if (forms.length === 0 || forms.some((form) => fits(form, value))) return true;
    const parents = value === null && path.length > 0 ? this.formsAt(path.slice(0, -1)) : [];
    return parents.some((form) => form.properties && !itemsOf(form.required).includes(path.at(-1) ?? null));
  }

  /**
   * Whether the schema says, with `minItems`, that the lists at a path of the body may be as short as they are. If any
   * is empty, that is the one that counts.
   */
  vouchesFor(body: Json, path: readonly string[]): boolean {
    const listsIn = (value: Json, at: readonly string[]): { at: readonly string[]; length: number }[] => [
      ...(isList(value) ? [{ at, length: value.length }] : []),
      ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, item]) =>
        listsIn(item, [...at, key]),
      ),
    ];
    const lists = listsIn(path.reduce<Json>(member, body), path);
    const empty = lists.filter(({ length }) => length === 0);
    return (empty.length > 0 ? empty : lists.slice(0, 1)).some(({ at, length }) =>
      this.formsAt(at).some((form) => (numberAt(form, 'minItems') ?? Infinity) <= length),
    );
  }

  private formsAt(path: readonly string[]): JsonObject[] {
    const inside = (form: JsonObject, key: string): Json =>
      member(form.properties ?? null, key) ?? (/^\d+$/.test(key) ? form.items : form.additionalProperties) ?? null;
    const name = JSON.stringify(path);
    const last = path.at(-1);
    const forms =
      this.forms.get(name) ??
      (last === undefined
        ? this.formsOf(this.schema)
        : this.formsAt(path.slice(0, -1)).flatMap((form) => this.formsOf(inside(form, last))));
    this.forms.set(name, forms);
    return forms;
  }

  /** The alternatives of a schema, each with its `$ref` and `allOf` merged in. */
  private formsOf(schema: Json, depth = 0): JsonObject[] {
    const parts = constraintsOf(schema, this.document);
    if (parts.length === 0 || depth > MAX_DEPTH) return [];
    const { anyOf, oneOf, ...common } = merged(parts);
    const choices = [...itemsOf(anyOf), ...itemsOf(oneOf)].flatMap((choice) => this.formsOf(choice, depth + 1));
    return choices.length === 0 ? [common] : choices.slice(0, MAX_FORMS).map((choice) => merged([common, choice]));
  }

  private sampleIn(schema: Json, depth: number): Json {
    const forms = depth > MAX_DEPTH ? [{ type: 'null' }] : this.formsOf(schema);
    const form = forms.find((each) => each.type !== 'null') ?? forms[0] ?? {};
    return this.sampleOf(form, depth);
  }

  private sampleOf(form: JsonObject, depth: number): Json {
    const listed = listedIn(form);
    if (listed) return listed.find((each) => each !== null) ?? null;
    switch (typesOf(form).find((type) => type !== 'null') ?? form.type) {
      case 'object': {
        const { names, topNames } = this.sampling;
        const named = Object.entries(isObject(form.properties) ? form.properties : {}).filter(([key]) =>
          ((depth === 0 && topNames) || names).has(key),
        );
        return Object.fromEntries(named.map(([key, inner]) => [key, this.sampleIn(inner, depth + 1)]));
      }
      case 'array': {
        const length =
          depth >= MAX_DEPTH
            ? 0
            : Math.min(Math.max(numberAt(form, 'minItems') ?? 1, 1), numberAt(form, 'maxItems') ?? Infinity);
        return Array.from({ length }, () => this.sampleIn(form.items ?? null, depth + 1));
      }
      case 'number':
      case 'integer': {
        const [least, most] = boundsOf(form);
        return Math.min(Math.max(1, least), most);
      }
      case 'boolean':
        return false;
      case 'null':
        return null;
      default:
        return form.contentSchema ? JSON.stringify(this.sampleIn(form.contentSchema, depth + 1)) : this.textOf(form);
    }
  }

  private textOf(form: JsonObject): string {
    const { formats, random } = this.sampling;
    const least = numberAt(form, 'minLength') ?? 1;
    const formatted = member(formats, form.format ?? null);
    const plain =
      typeof formatted === 'string' ? formatted : SAMPLE_TEXT.padEnd(least, 'a').slice(0, numberAt(form, 'maxLength'));
    if (matches(form, plain) || typeof form.pattern !== 'string') return plain;
    return textsLike(form.pattern, least, 20, random).find((text) => matches(form, text)) ?? plain;
  }
}

function merged(parts: readonly JsonObject[]): JsonObject {
  return parts.reduce((all, part) => ({
    ...all,
    ...part,
    ...(isObject(all.properties) &&
      isObject(part.properties) && { properties: { ...all.properties, ...part.properties } }),
    required: [...itemsOf(all.required), ...itemsOf(part.required)],
  }));
}
