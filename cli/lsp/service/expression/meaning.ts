import { entryOf } from '../../../../engine/compiler/model/model.ts';
import type { FieldNode } from '../../../../engine/compiler/model/nodes.ts';
import { type Scope, type Site, withLocals } from '../../../../engine/compiler/model/scope.ts';
import { fieldsOf } from '../../../../engine/compiler/model/slots.ts';
import { expression } from '../../../../engine/compiler/resolve/sites.ts';
import type { Expr, Read } from '../../../../engine/expression/ast.ts';
import { print } from '../../../../engine/expression/evaluate/index.ts';
import { type Json, member } from '../../../../engine/expression/json.ts';
import { ANY, NUMBER, type Type } from '../../../../engine/expression/types.ts';
import {
  type About,
  aboutCall,
  aboutEntry,
  aboutFields,
  aboutStep,
  optionsIn,
  type Subject,
  typed,
} from '../subjects.ts';
import { openArrows, type Word } from './syntax.ts';

const NOTHING: About = { notes: [], places: [] };

/** What the compiler makes of a piece of an expression. Undefined if it is at fault. */
export function siteFor(source: string, scope: Scope): Site | undefined {
  const site = expression(source, [], scope);
  return site.isFaulty ? undefined : site;
}

/** The scope at the end of the words, with the parameters of the arrow functions that are open there. */
export function scopeAfter(words: Word[], outer: Scope): Scope {
  return openArrows(words).reduce((scope, { params, list }) => {
    const type = siteFor(list, scope)?.type;
    const item = type?.kind === 'list' ? type.item : ANY;
    return withLocals(
      scope,
      Object.fromEntries(params.map((name, index) => [name, { type: index === 0 ? item : NUMBER }])),
    );
  }, outer);
}

/** What `source` stands for, under the given name; nothing if it is at fault. */
export function subjectOf(name: string, source: string, scope: Scope): Subject[] {
  const site = siteFor(source, scope);
  return site ? [typed(name, site.type, aboutParam(source, scope) ?? aboutSite(site, scope))] : [];
}

/** The fields whose answer a site is. */
export function fieldsBehind({ expr, reads: [use] }: Site): FieldNode[] {
  return use?.expr === expr && use.target.kind === 'answer' ? fieldsOf(use.target.slots) : [];
}

function aboutSite(site: Site, scope: Scope): About {
  const read = readBehind(site.expr);
  const target = site.reads.find(({ expr }) => expr === read)?.target;
  if (target?.kind === 'answer') {
    const fields = fieldsOf(target.slots);
    if (fields.length > 0) return aboutFields(fields);
    return {
      ...aboutFields(target.slots.flatMap((slot) => (slot.fullName === '' ? [] : [...slot.under.values()].flat()))),
      notes: [],
    };
  }
  return read ? aboutState(read, scope) : NOTHING;
}

function readBehind(expr: Expr): Read | undefined {
  if (expr.op === 'get') return readBehind(expr.of);
  return expr.op === 'read' ? expr : undefined;
}

function aboutState({ from, path }: Read, { model }: Scope): About {
  const [id = ''] = path;
  if (from === 'values' || from === 'vars') return aboutEntry([from, id], entryOf<unknown>(model.journey[from], id));
  if (from === 'config')
    return {
      notes: shown('Set to', path.reduce<Json>(member, model.journey.config ?? {})),
      places: [{ path: [from, ...path] }],
    };
  const step = from === 'steps' ? model.steps.all.find((each) => each.id === id) : undefined;
  const call = from === 'results' || from === 'calls' ? model.calls.all.find((each) => each.id === id) : undefined;
  return (step && aboutStep(step)) ?? (call && aboutCall(call)) ?? NOTHING;
}

/** A param is compiled to its value, so it leaves no read to go by. */
function aboutParam(source: string, { use, locals }: Scope): About | undefined {
  const name = /^params\.(\w+)$/.exec(source)?.[1];
  if (!use || name === undefined || locals.params) return undefined;
  const holder = entryOf(use.source.params, name) === undefined ? use.path : ['parts', use.id];
  return { notes: [], places: [{ path: [...holder, 'params', name] }] };
}

function shown(lead: string, value: Json): string[] {
  return typeof value === 'object' ? [] : [`${lead} ${JSON.stringify(value)}`];
}

/** The values that a type is limited to, each with the label that its field gives it. */
export function optionsFor(type: Type, fields: FieldNode[]): Subject[] {
  const written = fields.flatMap((field) => field.options);
  return optionsIn(type).map((value) => {
    const option = written.find((each) => each.value === value);
    const notes = option?.label.op === 'literal' ? [print(option.label.value)] : [];
    const places = option ? [{ path: [...option.path, 'value'] }] : [];
    return { name: String(value), kind: 'value', detail: 'an option', notes, places };
  });
}
