import type { Expr } from '../expression/ast.ts';
import { walk } from '../expression/index.ts';
import { isList, type Json, member } from '../expression/json.ts';
import type { Locate, Path, Position } from './finding.ts';
import type { Model } from './model/model.ts';
import type { Table } from './model/nodes.ts';
import { constantOf } from './resolve/constant.ts';

/** Something as its author wrote it: once, however many times its part or call is used. */
export interface Written {
  position: Position;
  text: string;
}

export interface WrittenCondition extends Written {
  /** What it became at each use. These are the program's own objects. */
  uses: Expr[];
  /** Both, unless it is a constant at every use. */
  outcomes: boolean[];
  /** Whether it reads `config` and nothing else. */
  isSetting: boolean;
}

export interface WrittenRow extends Written {
  table: Table['kind'];
  /** The row is taken when this has that outcome: its own `when` or, for a default, that of the row before. */
  condition: WrittenCondition;
  outcome: boolean;
}

export interface WrittenCall extends Written {
  /** The id of each use. */
  ids: string[];
}

/** Ties a program to its files. It stands beside the program, so that none of it is sent to a visitor. */
export interface SourceMap {
  screens: (Written & { id: string })[];
  dialogs: (Written & { id: string })[];
  conditions: WrittenCondition[];
  rows: WrittenRow[];
  calls: WrittenCall[];
  /** By call id: the schema of its reply, and the document that its `$ref`s point into. */
  replies: Map<string, { schema: Json; document: Json }>;
  /** By field id. */
  fields: Map<string, Position>;
}

const keyOf = (path: Path): string => JSON.stringify(path);

function readsOnlyConfig(expr: Expr, model: Model): boolean {
  const sources = new Set<string>();
  const reached = new Set([expr]);
  for (const each of reached) {
    const params = new Set<string>();
    walk(each, (inner) => {
      for (const arg of 'args' in inner ? inner.args : [])
        if (arg.op === 'arrow') arg.params.forEach((name) => params.add(name));
      if (inner.op === 'local' && !params.has(inner.name)) sources.add('local');
      if (inner.op !== 'read') return;
      const value = inner.from === 'values' ? model.values.get(inner.path[0] ?? '')?.expr : undefined;
      if (value) reached.add(value);
      else sources.add(inner.from);
    });
  }
  return sources.size === 1 && sources.has('config');
}

function conditionsOf(model: Model, locate: Locate): Map<string, WrittenCondition> {
  const conditions = new Map<string, WrittenCondition>();
  for (const { site, source } of model.conditions) {
    const known = conditions.get(keyOf(site.path));
    const condition = known ?? { position: locate(site.path), text: source, uses: [], outcomes: [], isSetting: true };
    const constant = constantOf(site.expr);
    condition.uses.push(site.expr);
    condition.outcomes = [true, false].filter(
      (outcome) => constant === undefined || outcome === (constant === true) || condition.outcomes.includes(outcome),
    );
    condition.isSetting &&= readsOnlyConfig(site.expr, model);
    conditions.set(keyOf(site.path), condition);
  }
  return conditions;
}

/** A named list of actions may be written as `{ "actions": […] }`, which its paths leave out. */
function textAt({ journey }: Model, path: Path): string {
  const step = (at: Json, key: string | number): Json =>
    member(typeof key === 'number' && !isList(at) ? member(at, 'actions') : at, key);
  const written = path.reduce(step, journey as unknown as Json);
  return JSON.stringify(written, null, 1).replace(/\n */g, ' ');
}

function rowsOf(model: Model, conditions: Map<string, WrittenCondition>, locate: Locate): WrittenRow[] {
  const tables = new Map(model.tables.map((table) => [keyOf(table.path), table]));
  return [...tables.values()].flatMap(({ kind, rows }) =>
    rows.flatMap(({ path, when }, index) => {
      const decider = when ?? rows[index - 1]?.when;
      const condition = decider && conditions.get(keyOf(decider.path));
      const outcome = when !== undefined;
      if (!condition?.outcomes.includes(outcome)) return [];
      return [{ position: locate(path), text: textAt(model, path), table: kind, condition, outcome }];
    }),
  );
}

function callsOf({ requests }: Model, locate: Locate): WrittenCall[] {
  const calls = new Map<string, WrittenCall>();
  for (const { id, name, path } of new Set(requests.map(({ call }) => call))) {
    const call = calls.get(keyOf(path)) ?? { position: locate(path, { key: true }), text: name, ids: [] };
    calls.set(keyOf(path), { ...call, ids: [...call.ids, id] });
  }
  return [...calls.values()];
}

/** `model` must hold only what the program uses. */
export function sourceMapOf(model: Model, locate: Locate): SourceMap {
  const conditions = conditionsOf(model, locate);
  return {
    screens: Array.from(model.screens.values(), ({ id, path }) => ({
      id,
      text: id,
      position: locate(path, { key: true }),
    })),
    dialogs: model.steps.all
      .filter(({ screen }) => screen.kind === 'dialog')
      .map(({ screen: { id, path } }) => ({ id, text: id, position: locate(path, { key: true }) })),
    conditions: [...conditions.values()],
    rows: rowsOf(model, conditions, locate),
    calls: callsOf(model, locate),
    replies: new Map(
      model.requests.map(({ call: { id, source }, operation }) => {
        const returns = 'returns' in source ? (source.returns ?? null) : null;
        return [id, { schema: operation?.returns ?? returns, document: operation?.document ?? returns }];
      }),
    ),
    fields: new Map(model.fields.map(({ id, block }) => [id, locate(block.path)])),
  };
}
