import { isList, type Json } from '../../expression/json.ts';
import { all, ALWAYS, among, any, equals, includes, isAnswered, isChoice, NEVER, not } from '../logic.ts';
import { journeyPattern } from '../pattern.ts';
import type { Source } from '../source.ts';
import { atom, binary, call, constant, dot, kindOf, kindOfAll, NOTHING, type Term, Unsayable } from '../terms.ts';
import { type Condition, referredBy, type Shape } from './facets.ts';

/** They say nothing of what is valid. */
const ANNOTATIONS = [
  'title',
  'description',
  'default',
  'examples',
  'enumNames',
  '$comment',
  '$id',
  '$schema',
  'then',
  'else',
  'additionalProperties',
];

const BOUNDS = new Map<string, '>=' | '<=' | '>' | '<'>([
  ['minimum', '>='],
  ['maximum', '<='],
  ['exclusiveMinimum', '>'],
  ['exclusiveMaximum', '<'],
  ['minLength', '>='],
  ['maxLength', '<='],
  ['minItems', '>='],
  ['maxItems', '<='],
]);

/** A box that may be hidden reads as false, though nothing is stored for it. */
const showsPresence = ({ form, entries }: Shape): boolean =>
  form !== 'checkbox' || entries.some(({ conditions }) => conditions.length === 0);

export function termOf(shape: Shape): Term {
  const { form, name, isInRow, members } = shape;
  const code = [isInRow ? 'item' : 'answers', name].filter(Boolean).join('.');
  const options = shape.options?.map(({ value }) => value);
  switch (form) {
    case 'omitted':
      return NOTHING;
    case 'group':
      return atom(code, 'group', { parts: [...members.values()].filter(showsPresence).map(termOf) });
    case 'checkbox':
      return atom(code, 'boolean', { nullable: false, options: [true, false] });
    case 'choice':
      return atom(code, kindOfAll(options ?? []), { options });
    case 'choices':
    case 'repeat':
    case 'file':
      return atom(code, 'list', { nullable: false, options });
    default:
      return atom(code, form);
  }
}

/** Whether a value that is there is one of these. */
function isOneOf(term: Term, values: readonly Json[]): Term {
  if (isChoice(term)) return among(term, (value) => value !== null && values.includes(value));
  const fitting = values.filter((value) => kindOf(value) === (term.kind === 'date' ? 'text' : term.kind));
  return fitting.length > 1
    ? includes(constant(fitting), term)
    : any(...fitting.map((value) => equals(term, constant(value))));
}

const isMultiple = (term: Term, step: number): Term =>
  term.kind === 'number' ? equals(binary(term, '%', constant(step), 'number'), constant(0)) : ALWAYS;

function ofType(term: Term, written: Json): Term {
  const types = isList(written) ? written : [written];
  const names = {
    text: 'string',
    date: 'string',
    list: 'array',
    group: 'object',
    number: 'number',
    boolean: 'boolean',
    mixed: '',
    nothing: '',
  };
  const fits = (value: Json): boolean =>
    types.includes(names[kindOf(value)]) || (types.includes('integer') && Number.isInteger(value));
  if (isChoice(term)) return among(term, fits);
  if (term.kind === 'number' && !types.includes('number') && types.includes('integer')) return isMultiple(term, 1);
  return constant(types.includes(names[term.kind]));
}

function ofBound(term: Term, key: string, operator: '>=' | '<=' | '>' | '<', limit: number): Term {
  const kind = key.endsWith('Length') ? 'text' : key.endsWith('Items') ? 'list' : 'number';
  if (term.kind !== kind) return ALWAYS;
  return binary(kind === 'number' ? term : dot(term, 'length', 'number'), operator, constant(limit), 'boolean');
}

/** Puts schemas into the journey's language. */
export class Matcher {
  private readonly root: Source;

  constructor(root: Source) {
    this.root = root;
  }

  /** Whether a value matches, given that it is there. */
  matches(schema: Source, shape: Shape, term = termOf(shape), trail: readonly Source[] = []): Term {
    if (schema.type !== 'object') return constant(schema.flag() !== false);
    return all(...schema.members().map((setting) => this.satisfies(setting, shape, term, [...trail, schema])));
  }

  holds(conditions: readonly Condition[]): Term {
    return all(
      ...conditions.map(({ of, schema, isNegated, property, position }) => {
        const subject = property === undefined ? of : of.members.get(property);
        const term = subject ? termOf(subject) : NOTHING;
        if (position !== undefined) return isOneOf(term, [position]);
        const fits = subject && schema ? this.matches(schema, subject) : ALWAYS;
        return property === undefined ? (isNegated ? not(fits) : fits) : all(isAnswered(term), fits);
      }),
    );
  }

  /** Whether a value that is there satisfies one keyword. */
  satisfies(setting: Source, shape: Shape, term = termOf(shape), trail: readonly Source[] = []): Term {
    const { key, parent } = setting;
    const inner = (schema: Source): Term => this.matches(schema, shape, term, trail);
    const isThere = (name: string): Term => {
      const member = shape.members.get(name);
      return member ? isAnswered(termOf(member)) : NEVER;
    };
    const operator = BOUNDS.get(key);
    if (operator || key === 'multipleOf') {
      const limit = setting.number();
      if (limit === undefined) return ALWAYS;
      return operator ? ofBound(term, key, operator, limit) : isMultiple(term, limit);
    }
    if (ANNOTATIONS.includes(key)) return ALWAYS;
    switch (key) {
      case 'const':
        return isOneOf(term, [setting.value()]);
      case 'enum':
        return isOneOf(
          term,
          setting.items().map((item) => item.value()),
        );
      case 'type':
        return ofType(term, setting.value());
      case 'required':
        return all(...setting.items().map((item) => isThere(item.text() ?? '')));
      case 'properties':
        return all(
          ...setting.members().map((schema) => {
            const member = shape.members.get(schema.key);
            if (member && member.form !== 'omitted') {
              const value = termOf(member);
              // A list is stored even when it is empty.
              const isAbsent = value.kind === 'list' ? NEVER : not(isAnswered(value));
              return any(isAbsent, this.matches(schema, member, value, trail));
            }
            schema.omit('No such property is asked for, so this always holds.');
            return ALWAYS;
          }),
        );
      case 'not':
        return not(inner(setting));
      case 'allOf':
        return all(...setting.items().map(inner));
      case 'anyOf':
        return any(...setting.items().map(inner));
      case 'oneOf': {
        const tests = setting.items().map(inner);
        return any(...tests.map((test, index) => all(test, ...tests.filter((_, other) => other !== index).map(not))));
      }
      case 'if': {
        const [yes, no] = ['then', 'else']
          .map((branch) => parent?.get(branch))
          .map((schema) => (schema ? inner(schema) : ALWAYS));
        return all(any(not(inner(setting)), yes ?? ALWAYS), any(inner(setting), no ?? ALWAYS));
      }
      case '$ref': {
        const target = parent && referredBy(parent, trail, this.root);
        if (!target) throw new Unsayable('This condition has a reference that cannot be followed.');
        return inner(target);
      }
      default:
        return this.ofItemsOrText(setting, shape, term, trail);
    }
  }

  private ofItemsOrText(setting: Source, shape: Shape, term: Term, trail: readonly Source[]): Term {
    const { key } = setting;
    const { options } = term;
    if ((key === 'contains' || key === 'items') && options && term.kind === 'list') {
      const fits = (value: Json): boolean =>
        this.matches(setting, shape, { ...constant(value), value: undefined }, trail).value === true;
      const held = (wanted: boolean): Term =>
        any(...options.filter((value) => fits(value) === wanted).map((value) => includes(term, constant(value))));
      return key === 'contains' ? held(true) : not(held(false));
    }
    if (key === 'uniqueItems' && term.kind === 'list') {
      return setting.flag() && !options
        ? equals(dot(call('unique', [term], 'list'), 'length', 'number'), dot(term, 'length', 'number'))
        : ALWAYS;
    }
    const pattern = key === 'pattern' && isChoice(term) ? journeyPattern(setting.text() ?? '') : undefined;
    if (pattern !== undefined)
      return among(term, (value) => typeof value !== 'string' || new RegExp(pattern, 'u').test(value));
    throw new Unsayable(`A journey cannot test "${key}" in a condition.`);
  }
}
