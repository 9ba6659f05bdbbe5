import type * as Format from '../../../schemas/types.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import { ANY, BOOLEAN, DATE, listOf, NULL, NUMBER, objectOf, TEXT, type Type } from '../../expression/types.ts';
import { typeOfOptions, typeOfSchema, typeOfValue, unify, unifyAll } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import { append, entryOf, type Model, type Types } from '../model/model.ts';
import type { CallNode, FieldNode, Slot, ValueNode } from '../model/nodes.ts';
import { quiet, type Scope, type Site, topScope, withLocals } from '../model/scope.ts';
import { Solver } from '../model/solver.ts';
import { operationOf } from '../openapi/bind.ts';
import { data } from './data.ts';
import { searching } from './lookups.ts';
import { constantText, listing } from './sites.ts';
import { optionsOf, rowsOfValue } from './written.ts';

const PLAIN_FIELDS: Partial<Record<Format.Field['type'], Type>> = {
  number: NUMBER,
  money: NUMBER,
  rating: NUMBER,
  date: DATE,
  checkbox: BOOLEAN,
  file: listOf(objectOf({ id: TEXT, name: TEXT, size: NUMBER, type: TEXT })),
};

/** `modelOf` is not called until a type is asked for. */
export function inferTypes(journey: Format.Journey, modelOf: () => Model): Types {
  const solver = new Solver();
  let fills: Map<string, Fill[]> | undefined;
  return {
    slot: solver.remember((slot: Slot) => slotType(slot, modelOf().types), ANY),
    field: solver.remember(fieldType, ANY),
    reply: solver.remember(replyType, ANY),
    result: solver.remember(resultType, ANY),
    value: solver.remember((value: ValueNode) => valueType(value, modelOf()), ANY),
    variable: solver.remember((id: string) => {
      const model = modelOf();
      const filled = (fills ??= fillsOf(model)).get(id) ?? [];
      const incoming = filled.map(({ call, path }) =>
        path.reduceRight<Type>((type, key) => objectOf({ [key]: type }), model.types.result(call)),
      );
      return model.gaps.within(['vars', id])
        ? ANY
        : widen(entryOf(journey.vars, id)?.default ?? null, unifyAll(incoming));
    }, ANY),
    config: journey.config && Object.keys(journey.config).length > 0 ? typeOfValue(journey.config) : objectOf({}),
  };
}

function slotType(slot: Slot, types: Types): Type {
  if (slot.fields.length > 0) return slot.children.size > 0 ? ANY : unifyAll(slot.fields.map(types.field));
  const open: Record<string, Type> = {};
  const withheld: Record<string, Type> = {};
  for (const [name, child] of slot.children) {
    const isSensitive = child.fields.length > 0 && child.fields.every((field) => field.isSensitive);
    (isSensitive ? withheld : open)[name] = types.slot(child);
  }
  return { ...objectOf(open), ...(Object.keys(withheld).length > 0 && { withheld }) };
}

function fieldType(field: FieldNode): Type {
  const { source, block } = field;
  const { gaps, types } = block.scope.model;
  if (field.row) return listOf(gaps.within(block.path) ? ANY : types.slot(field.row));
  if (!('options' in source)) return PLAIN_FIELDS[source.type] ?? TEXT;
  const scope = quiet(source.type === 'lookup' ? searching(field, undefined, block.scope) : block.scope);
  const sites = [...optionsOf(source, 'options', block.path), ...optionsOf(source, 'extra', block.path)].map(
    ({ option, path }) => optionValue(option, path, scope),
  );
  if (source.type === 'lookup' && source.freeText !== undefined && source.freeText !== false) {
    sites.push(data(source.freeText === true ? '{{query}}' : source.freeText, block.path, scope));
  }
  const one = gaps.within(block.path) ? ANY : choiceAmong(sites);
  if (source.type === 'quantities') return listOf(objectOf({ value: one, quantity: NUMBER }));
  return source.type === 'checkboxes' ? listOf(one) : one;
}

function optionValue(option: Format.Option, path: Path, scope: Scope): Site {
  const inside = 'from' in option ? listing(option.from, path, scope).inside(scope) : scope;
  return data(option.value === undefined ? '{{item}}' : option.value, path, inside);
}

/** Written values are kept as the type's options, so that comparing with any other is an error. */
function choiceAmong(sites: Site[]): Type {
  if (sites.some((site) => site.isFaulty)) return ANY;
  const written = sites.flatMap(({ expr }) => (expr.op === 'literal' && expr.value !== null ? [expr.value] : []));
  const computed = sites.filter(({ expr }) => expr.op !== 'literal').map((site) => site.type);
  const type = unifyAll([...(written.length > 0 ? [typeOfOptions(written)] : []), ...computed]);
  return type.kind === 'null' ? ANY : type;
}

function replyType({ source, path, scope }: CallNode): Type {
  if ('device' in source) return objectOf({ latitude: NUMBER, longitude: NUMBER });
  if ('operation' in source) return operationOf(source, path, quiet(scope))?.operation.replyType ?? ANY;
  return scope.model.gaps.within([...path, 'returns']) ? ANY : typeOfSchema(source.returns);
}

function resultType(call: CallNode): Type {
  const { source, path, scope } = call;
  if (scope.model.gaps.touches(path)) return ANY;
  const reply = scope.model.types.reply(call);
  if (source.result === undefined) return reply;
  return data(source.result, path, withLocals({ ...quiet(scope), isLoose: true }, { reply: { type: reply } })).type;
}

function valueType(value: ValueNode, model: Model): Type {
  if (model.gaps.within(value.path)) return ANY;
  const sites = rowsOfValue(value).map((row) => data(row.value, row.valuePath, quiet(topScope(model))));
  const type = unifyAll(sites.map((site) => site.type));
  return sites.length > 1 && type.kind === 'text' ? choiceAmong(sites) : type;
}

interface Fill {
  call: CallNode;
  path: string[];
}

/** By variable: the calls whose `into` fills it, and where in it. */
function fillsOf(model: Model): Map<string, Fill[]> {
  const fills = new Map<string, Fill[]>();
  for (const call of model.calls.all) {
    if (!('into' in call.source) || call.source.into === undefined) continue;
    const into = constantText(call.source.into, [...call.path, 'into'], quiet(call.scope));
    const [, id, ...path] = into?.split('.') ?? [];
    if (id !== undefined) append(fills, id, { call, path });
  }
  return fills;
}

/** Where a default says nothing, with `null`, `[]` or `{}`, the type is that of what fills it. */
function widen(initial: Json, incoming: Type): Type {
  if (incoming.kind === 'null') return typeOfValue(initial);
  if (initial === null) return incoming;
  if (isList(initial) && initial.length === 0 && incoming.kind === 'list') return incoming;
  if (!isObject(initial) || incoming.kind !== 'object') return unify(typeOfValue(initial), incoming) ?? ANY;
  const own = Object.entries(initial).map(([key, item]): [string, Type] => [
    key,
    widen(item, entryOf(incoming.properties, key) ?? NULL),
  ]);
  return objectOf({ ...incoming.properties, ...Object.fromEntries(own) }, incoming.rest);
}
