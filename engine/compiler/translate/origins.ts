import type { Arrow, Expr, Read } from '../../expression/ast.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import type { Path } from '../finding.ts';
import { entryOf, type Model } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import type { Writings } from './written.ts';

/** Something written in the journey that an expression may give. */
export type Origin =
  | { kind: 'text'; text: string; path: Path }
  /** A value's template. */
  | { kind: 'template'; expr: Expr }
  /** Without a key, all of its members. */
  | { kind: 'list' | 'object'; members: (key?: string) => Origin[] };

/** Where an expression stands. `items` holds the parameters of the arrow functions around it. */
export interface Setting {
  path: Path;
  scope: Scope | undefined;
  items: ReadonlyMap<string, () => Origin[]>;
}

const KEEP_ITEMS = ['filter', 'slice', 'concat', 'sortBy', 'unique'];

export const membersOf = (origins: Origin[], key?: string): Origin[] =>
  origins.flatMap((origin) => ('members' in origin ? origin.members(key) : []));

const listOf = (members: () => Origin[]): Origin[] => [
  { kind: 'list', members: (key) => (key === 'length' ? [] : members()) },
];

function collection<Item>(
  kind: 'list' | 'object',
  entries: [string, Item][],
  originsOf: (item: Item, key: string) => Origin[],
): Origin[] {
  const members = (wanted?: string): Origin[] =>
    entries.flatMap(([key, item]) => (wanted === undefined || key === wanted ? originsOf(item, key) : []));
  return [{ kind, members }];
}

function ofData(value: Json, path: Path): Origin[] {
  if (typeof value === 'string') return [{ kind: 'text', text: value, path }];
  if (!isList(value) && !isObject(value)) return [];
  const entries = Object.entries<Json>(value);
  return collection(isList(value) ? 'list' : 'object', entries, (item, key) => ofData(item, [...path, key]));
}

/** Follows expressions back to the texts in `config`, `values`, `vars`, params and options that they may give. */
export class Origins {
  private readonly model: Model;
  private readonly writings: Writings;
  private readonly known = new Map<string, Origin[]>();

  constructor(model: Model, writings: Writings) {
    this.model = model;
    this.writings = writings;
  }

  of(expr: Expr, outer: Setting): Origin[] {
    const written = this.writings.templates.get(expr);
    const setting = written ? { ...outer, path: written.path, scope: written.scope } : outer;
    const inner = (part: Expr): Origin[] => this.of(part, setting);
    switch (expr.op) {
      case 'literal':
        return ofData(expr.value, setting.path);
      case 'read':
        return this.ofRead(expr);
      case 'local':
        return setting.items.get(expr.name)?.() ?? this.ofItem(expr.name, setting);
      case 'get': {
        const key = expr.key.op === 'literal' && typeof expr.key.value === 'string' ? expr.key.value : undefined;
        return membersOf(inner(expr.of), key);
      }
      case 'list':
        return collection('list', Object.entries(expr.items), inner);
      case 'object':
        return collection('object', expr.entries, inner);
      case 'if':
        return [...inner(expr.then), ...inner(expr.else)];
      case '??':
        return [...inner(expr.left), ...inner(expr.right)];
      case 'text':
        return written?.path[0] === 'values' ? [{ kind: 'template', expr }] : [];
      case 'method':
        return this.ofCall(expr.name, [expr.of, ...expr.args], setting);
      case 'function':
        return this.ofCall(expr.name, expr.args, setting);
      default:
        return [];
    }
  }

  private ofCall(name: string, [list, second]: (Expr | Arrow)[], setting: Setting): Origin[] {
    if (!list || list.op === 'arrow') return [];
    const items = (): Origin[] => membersOf(this.of(list, setting));
    const given = (): Origin[] => {
      if (second?.op !== 'arrow') return second ? this.of(second, setting) : [];
      return this.of(second.body, { ...setting, items: new Map([...setting.items, [second.params[0] ?? '', items]]) });
    };
    if (name === 'find') return items();
    if (name === 'map') return listOf(given);
    if (name === 'flatMap') return listOf(() => membersOf(given()));
    if (name === 'concat') return listOf(() => [...items(), ...membersOf(given())]);
    if (name !== 'groupBy') return KEEP_ITEMS.includes(name) ? listOf(items) : [];
    const group = Object.entries({ key: given, items: () => listOf(items) });
    return listOf(() => collection('object', group, (members) => members()));
  }

  private ofItem(name: string, { scope }: Setting): Origin[] {
    const local = entryOf(scope?.locals, name);
    const list = local && this.writings.lists.get(local);
    return list ? membersOf(this.of(list.expr, { ...list, items: new Map() })) : [];
  }

  private ofRead({ from, path }: Read): Origin[] {
    const within = (origins: Origin[], keys: string[]): Origin[] =>
      keys.reduce((found, key) => membersOf(found, key), origins);
    const [id = '', ...rest] = path;
    if (from === 'config') return within(ofData(this.model.journey.config ?? {}, ['config']), path);
    if (from === 'values')
      return within(
        this.once(`values.${id}`, () => this.ofValue(id)),
        rest,
      );
    if (from === 'vars')
      return within(
        this.once(`vars.${id}`, () => this.ofVariable(id)),
        rest,
      );
    if (from !== 'answers') return [];
    return path.flatMap((_, last) => {
      const name = path.slice(0, last + 1).join('.');
      return within(
        this.once(`answers.${name}`, () => this.ofAnswer(name)),
        path.slice(last + 1),
      );
    });
  }

  /** A variable may be set from itself, which adds nothing to it. */
  private once(key: string, find: () => Origin[]): Origin[] {
    if (!this.known.has(key)) this.known.set(key, []).set(key, [...new Set(find())]);
    return this.known.get(key) ?? [];
  }

  private ofValue(id: string): Origin[] {
    const { expr, path = [] } = this.model.values.get(id) ?? {};
    return expr ? this.of(expr, { path, scope: undefined, items: new Map() }) : [];
  }

  private writtenAt(paths: Path[]): Origin[] {
    const wanted = new Set(paths.map((path) => path.join('/')));
    if (wanted.size === 0) return [];
    return [...this.writings.templates].flatMap(([expr, written]) =>
      'op' in expr && wanted.has(written.path.join('/')) ? this.of(expr, { ...written, items: new Map() }) : [],
    );
  }

  private ofVariable(id: string): Origin[] {
    const sets = this.model.actions.filter(({ source }) => 'set' in source && source.set === `vars.${id}`);
    const initial = ofData(entryOf(this.model.journey.vars, id)?.default ?? null, ['vars', id]);
    return [...initial, ...this.writtenAt(sets.map(({ path }) => [...path, 'to']))];
  }

  /** An option's own value is no wording, but a row of a table that it holds may have some. */
  private ofAnswer(name: string): Origin[] {
    return this.model.fields
      .filter(({ fullName }) => fullName === name)
      .flatMap(({ options, source }) => {
        const rows = this.writtenAt(options.map(({ path }) => [...path, 'value'])).filter(
          ({ kind }) => kind === 'object',
        );
        return source.type === 'checkboxes' ? listOf(() => rows) : rows;
      });
  }
}
