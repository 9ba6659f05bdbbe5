import { isList, isObject, type Json, type JsonObject, member } from '../../expression/json.ts';
import type { Migration } from '../../runtime/migrations/migration.ts';
import { fullNameAfter, nameAfter, nameIn, stepAfter, withoutRows } from '../../runtime/migrations/names.ts';
import { valueAfter } from '../../runtime/migrations/values.ts';
import { outlineOf } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { ancestorsOf } from '../../runtime/saving/field-notes.ts';

const textIn = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

/** Whether a migration deliberately keeps nothing of an answer. */
export const isForgotten = (migrations: Migration[], name: string): boolean =>
  valueAfter(
    migrations.map((migration) => ({ ...migration, map: [] })),
    name,
    true,
  ) === null;

/**
 * The old program as if it had always had the new names and values, and had never asked what is forgotten. What still
 * differs from the new program is then what the migrations do not mend.
 */
export function migratedProgram(program: Program, migrations: Migration[]): Program {
  const { blocks } = outlineOf(program);
  const step = (id: Json | undefined): string => stepAfter(migrations, textIn(id));
  const idOf = (id: string): string => (nameAfter(migrations, nameIn(id)) ?? nameIn(id)) + id.slice(nameIn(id).length);
  const fullName = (row: Json | undefined, name: string): string =>
    [nameIn(textIn(row)), name].filter(Boolean).join('.');
  const readIn = ({ row, path }: JsonObject): string => fullName(row, isList(path) ? path.map(textIn).join('.') : '');

  function within(row: Json | undefined, full: string): string[] {
    const skipped = row === undefined ? 0 : nameIn(idOf(textIn(row))).split('.').length;
    return full === '' ? [] : (fullNameAfter(migrations, full) ?? full).split('.').slice(skipped);
  }

  function literal(name: string, expr: Json | undefined): Json {
    const value = member(expr ?? null, 'op') === 'literal' ? member(expr ?? null, 'value') : null;
    const now = valueAfter(migrations, withoutRows(name), value);
    return now === null ? (expr ?? null) : { op: 'literal', value: now };
  }

  function field(id: string, { options, default: prefilled }: JsonObject): JsonObject {
    const info = blocks.get(id);
    const repeat = info && ancestorsOf(info).findLast(({ block }) => block.type === 'repeat');
    const name = nameIn(id);
    const option = (each: Json): Json => (isObject(each) ? { ...each, value: literal(name, each.value) } : each);
    return {
      id: idOf(id),
      name: within(repeat?.block.id, name),
      ...(isList(options) && { options: options.map(follow).map(option) }),
      ...(prefilled !== undefined && { default: literal(name, follow(prefilled)) }),
    };
  }

  function references(piece: JsonObject): JsonObject {
    const { op, from, row, path, id, left, right, of, args } = piece;
    const isAnswer = (expr: Json | undefined): expr is JsonObject => isObject(expr) && expr.from === 'answers';
    if (op === 'read' && from === 'answers')
      return { path: within(row, readIn(piece)), ...(row && { row: idOf(textIn(row)) }) };
    if (op === 'read' && from === 'steps' && isList(path)) return { path: path.with(0, step(path[0])) };
    if ((op === '==' || op === '!=') && isAnswer(left)) return { right: literal(readIn(left), follow(right ?? null)) };
    if (op === 'method' && isAnswer(of) && isList(args))
      return { args: args.map((arg) => literal(readIn(of), follow(arg))) };
    if (typeof id === 'string' && isList(piece.name)) return field(id, piece);
    const changes: Record<string, Json> = {};
    for (const [key, value] of Object.entries(piece)) {
      if (['step', 'go', 'screen'].includes(key) && typeof value === 'string') changes[key] = step(value);
      if (key === 'screens' && isList(value)) changes[key] = value.map(step);
      if (['sends', 'wipes'].includes(key) && isList(value))
        changes[key] = value
          .map(textIn)
          .filter((each) => !isForgotten(migrations, nameIn(each)))
          .map(idOf);
    }
    return changes;
  }

  const isGone = (piece: Json): boolean =>
    isObject(piece) && isList(piece.name) && isForgotten(migrations, nameIn(textIn(piece.id)));

  function follow(value: Json): Json {
    if (isList(value)) return value.filter((piece) => !isGone(piece)).map(follow);
    if (!isObject(value) || value.op === 'literal') return value;
    const inside = Object.entries(value).map(([key, inner]) => [key, key === 'form' ? inner : follow(inner)] as const);
    return { ...Object.fromEntries(inside), ...references(value) };
  }

  // Only names and written values change, so each piece keeps its type.
  const inEach = <Pieces extends object>(pieces: Pieces): Pieces =>
    Object.fromEntries(Object.entries(pieces).map(([key, piece]) => [key, follow(piece as Json)])) as Pieces;
  const { start, screens, values } = program;
  return { ...program, ...inEach({ start, screens }), values: inEach(values) };
}
