import type { Scenario } from '../../schemas/types.ts';
import { print } from '../expression/evaluate/index.ts';
import { isObject, type Json, type JsonObject, member } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import { StepFailure } from './failure.ts';

const HOLE = /\{\{\s*example\.([^{}\s]+)\s*\}\}/g;

/** How far into a scenario a step or a reply lies. Those of a fragment are met again in many scenarios. */
const PIECE_DEPTH = 2;

type Path = (string | number)[];

function columnOf(row: JsonObject, column: string, path: Path): Json {
  if (Object.hasOwn(row, column)) return member(row, column);
  const [first = '', ...rest] = column.split('.');
  if (Object.hasOwn(row, first)) return rest.reduce<Json>(member, member(row, first));
  throw new StepFailure(`This row of "examples" has no "${first}".${suggest(first, Object.keys(row))}`, ...path);
}

function fillText(text: string, row: JsonObject, path: Path): string {
  if (!text.includes('{{')) return text;
  return text.replace(HOLE, (_, column: string) => print(columnOf(row, column, path)));
}

/** Where the format asks for text, a hole gives text; anywhere else, a lone hole gives its value with its type. */
const TEXT_KEYS: readonly unknown[] = [
  'title',
  'open',
  'press',
  'remove',
  'screen',
  'left',
  'now',
  'locale',
  'referrer',
  'chat',
];

function wantsText(path: Path): boolean {
  if (path[0] !== 'steps') return path.length === 1 && TEXT_KEYS.includes(path[0]);
  if (path[2] !== 'expect') return TEXT_KEYS.includes(path[2]);
  return !['sent', 'requested', 'errors', 'dialog'].includes(String(path[3]));
}

function fill(value: unknown, row: JsonObject, path: Path): unknown {
  if (path.length > 0 && path.length <= PIECE_DEPTH && !mayHaveHoles(value, path.length)) return value;
  if (Array.isArray(value)) return value.map((item, index) => fill(item, row, [...path, index]));
  if (isObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [fillText(key, row, path), fill(item, row, [...path, key])]),
    );
  }
  if (typeof value !== 'string' || !value.includes('{{')) return value;
  const [hole] = value.matchAll(HOLE);
  return hole?.[0] === value && !wantsText(path) ? columnOf(row, hole[1] ?? '', path) : fillText(value, row, path);
}

const verdicts = new WeakMap<object, boolean>();

/** Whether any text or key may hold a hole, in what lies `depth` keys into a scenario. */
function mayHaveHoles(written: unknown, depth: number): boolean {
  if (typeof written !== 'object' || written === null) return typeof written === 'string' && written.includes('{{');
  if (depth < PIECE_DEPTH) {
    const keys = Array.isArray(written) ? '' : Object.keys(written).join();
    return keys.includes('{{') || Object.values(written).some((inner) => mayHaveHoles(inner, depth + 1));
  }
  const verdict = verdicts.get(written) ?? JSON.stringify(written).includes('example.');
  verdicts.set(written, verdict);
  return verdict;
}

/** The scenario with its `{{example.x}}` holes filled from one row. */
export function withExample({ examples, ...scenario }: Scenario, row: JsonObject): Scenario {
  return fill(scenario, row, []) as Scenario;
}
