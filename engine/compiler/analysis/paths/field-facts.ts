import type { Json } from '../../../expression/json.ts';
import { mentionedBy } from '../../emit/mentions.ts';
import { append, type Model } from '../../model/model.ts';
import type { FieldNode, Slot, StepNode } from '../../model/nodes.ts';
import type { Formula } from '../formulas.ts';
import { compared, implies, isAnswered, isNull, readOf, readsNull } from './terms.ts';
import type { Translator } from './translate.ts';

/** A choice with more options than this is taken to allow anything. */
const MAX_OPTIONS = 60;

/** What the definition of a field says about its answer. */
export interface FieldFacts {
  /** That it and its containers are shown. */
  shown: (field: FieldNode) => Formula;
  /** What holds of its answer while it is live, valid or not. */
  live: (field: FieldNode) => Formula;
  /** What holds once it has passed its built-in checks. A whole number is placed among the numbers in `near`. */
  withinLimits: (field: FieldNode, near: readonly Json[]) => Formula;
  /** That its own rules hold, and its `requiredWhen`. */
  obeysRules: (field: FieldNode) => Formula;
  /** The other fields whose rules read a name. */
  judgesOf: (slot: Slot) => FieldNode[];
  /** The rules of steps that read a name, each as what holds of a step that is complete. */
  stepRulesOn: (slot: Slot) => { step: StepNode; holds: Formula }[];
}

export function fieldFactsOf(model: Model, { lasting, conditionsAround }: Translator): FieldFacts {
  const rules = new Map<FieldNode, Formula[]>();
  const demands = new Map<FieldNode, Formula>();
  const judges = new Map<Slot, FieldNode[]>();
  const stepRules = new Map<Slot, { step: StepNode; holds: Formula }[]>();
  for (const {
    site,
    scope: { judged, demanded, ruled, given },
  } of model.conditions) {
    if (demanded) demands.set(demanded, implies(lasting(site), isAnswered(demanded)));
    if (site.path.at(-1) !== 'test') continue;
    const rule = implies(lasting(given?.when), lasting(site));
    const slots = mentionedBy(site.reads).flatMap(({ target }) => (target.kind === 'answer' ? target.slots : []));
    if (ruled) {
      const holds = implies({ all: conditionsAround(ruled.block).map(lasting) }, rule);
      for (const slot of slots) append(stepRules, slot, { step: ruled, holds });
    }
    if (!judged) continue;
    append(rules, judged, rule);
    for (const slot of site.reads.flatMap(({ target }) => (target.kind === 'answer' ? target.slots : [])))
      if (!slot.fields.includes(judged)) append(judges, slot, judged);
  }

  function live(field: FieldNode): Formula {
    const { source, options } = field;
    const read = readOf(field);
    if (source.type === 'number' || source.type === 'money')
      return { any: [compared(read, '<', 0), compared(read, '>=', 0)] };
    if (source.type === 'date') return compared(read, '>=', '');
    if (source.type === 'lookup' || !readsNull(field) || options.length > MAX_OPTIONS) return true;
    if (options.length === 0) return compared(read, '>', '');
    return {
      any: options.map(
        ({ value, when }) => value === undefined || { all: [compared(read, '==', value), lasting(when)] },
      ),
    };
  }

  return {
    shown: ({ block }) => ({ all: conditionsAround(block).map(lasting) }),
    live,
    judgesOf: (slot) => judges.get(slot) ?? [],
    stepRulesOn: (slot) => stepRules.get(slot) ?? [],
    withinLimits(field, near) {
      const limits = { all: limitsOf(field, near) };
      const { source } = field;
      if (source.type === 'repeat' && source.count !== undefined) return true;
      if (field.isOptional) return implies(isAnswered(field), limits);
      return { all: [source.type === 'repeat' || isAnswered(field), limits] };
    },
    obeysRules(field) {
      const all = rules.get(field);
      const own = !all || implies(field.source.type === 'checkbox' || isAnswered(field), { all });
      const demand = demands.get(field);
      return demand === undefined ? own : { all: [own, demand] };
    },
  };
}

function limitsOf(field: FieldNode, near: readonly Json[]): Formula[] {
  const { source, constants } = field;
  const read = source.type === 'repeat' || source.type === 'file' ? readOf(field, 'length') : readOf(field);
  const { min = null, max = null } =
    source.type === 'repeat' ? { min: source.min ?? (source.optional ? 0 : 1), max: source.max } : constants;
  const range = [min === null || compared(read, '>=', min), max === null || compared(read, '<=', max)];
  if (source.type !== 'number' || !source.integer) return range;
  const wholes = new Set(
    [min, max, ...near].flatMap((each) => (typeof each === 'number' ? [Math.floor(each), Math.ceil(each) - 1] : [])),
  );
  return [
    ...range,
    ...Array.from(wholes, (whole) => ({ any: [compared(read, '<=', whole), compared(read, '>=', whole + 1)] })),
  ];
}

/** What holds of a name at all times, by the type of its fields. */
export function always(field: FieldNode): Formula {
  if (readsNull(field)) return true;
  const read = readOf(field);
  if (field.source.type === 'checkbox') return { any: [compared(read, '==', true), compared(read, '==', false)] };
  const isEmpty = compared(readOf(field, 'length'), '==', 0);
  return { all: [{ not: isNull(read) }, { any: [isEmpty, isAnswered(field)] }] };
}
