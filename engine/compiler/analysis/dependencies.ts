import type { Columns } from '../../expression/ast.ts';
import type { Model } from '../model/model.ts';
import type { BlockNode, FieldNode, ScreenNode, Slot, StepNode, ValueNode } from '../model/nodes.ts';
import { nameOf } from '../model/places.ts';
import type { Use } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';
import { Solver } from '../model/solver.ts';
import { answerTiming, progressTiming } from './timing.ts';

/** Something that the runtime works out when it is asked for. */
export interface Fact {
  /** Absent for one that would add nothing to a message. */
  label: string | undefined;
  needs: () => Need[];
}

export interface Need {
  to: Fact;
  /** The read that makes it so, unless it follows from the journey's structure. */
  use?: Use;
}

function facts<Key>(labelOf: (key: Key) => string | undefined, needsOf: (key: Key) => Need[]): (key: Key) => Need {
  const known = new Map<Key, Need>();
  return (key) => {
    let needs: Need[] | undefined;
    const need = known.get(key) ?? { to: { label: labelOf(key), needs: () => (needs ??= needsOf(key)) } };
    known.set(key, need);
    return need;
  };
}

/** For facts that depend on which screen is reading. */
function perScreen<Key>(create: (screen: ScreenNode) => (key: Key) => Need): (key: Key, screen: ScreenNode) => Need {
  const known = new Solver().remember<ScreenNode, ((key: Key) => Need) | undefined>(create, undefined);
  return (key, screen) => (known(screen) ?? create(screen))(key);
}

const unnamed = (): undefined => undefined;

/**
 * Whether each screen is open and each step complete, with all that these depend on, as the runtime works them out.
 * What other rules report is left out: reads that come too early, `next` leading back, and the values in `looping`.
 */
export function dependenciesOf(model: Model, looping: ReadonlySet<ValueNode>): Fact[] {
  const timings = [answerTiming(model), progressTiming(model)];

  const reached = facts<ScreenNode>(unnamed, (screen) =>
    screen.before.filter((from) => from.isMain === screen.isMain && from.order < screen.order).map(passed),
  );
  const passed: (screen: ScreenNode) => Need = facts(unnamed, (screen) => [
    ...(model.steps.qualified.get(screen.id) ?? []).filter((step) => step.source === screen.source).map(complete),
    ...reading(
      screen.routes.flatMap((row) => row.when?.reads ?? []),
      screen,
    ),
  ]);
  const open: (screen: ScreenNode) => Need = facts(
    (screen) => `${nameOf(screen)} being open`,
    (screen) => [reached(screen), ...reading(screen.openWhen?.reads ?? [], screen)],
  );
  const shown: (block: BlockNode) => Need = facts(unnamed, ({ parent, when, scope: { screen } }) => [
    ...(parent ? [parent.field ? rows(parent.field) : shown(parent)] : []),
    ...(when && screen ? reading(when.reads, screen) : []),
  ]);
  const own = (field: FieldNode): Need[] => [
    open(field.screen),
    shown(field.block),
    ...reading(field.valueReads, field.screen),
  ];
  const rows = facts<FieldNode>((field) => `the rows of "${field.fullName}"`, own);
  const live: (field: FieldNode) => Need = facts(
    (field) => `the answer "${field.fullName}"`,
    (field) =>
      field.row
        ? [rows(field), ...(field.row.under.get(field.screen) ?? []).filter((inner) => !inner.isSensitive).map(live)]
        : [...own(field), ...reading(field.searchReads, field.screen, 'whole')],
  );
  const valid = facts<FieldNode>(
    (field) => `"${field.fullName}" being valid`,
    (field) => [live(field), ...reading(field.validityReads, field.screen)],
  );
  const watched = facts<StepNode>(
    (step) => `what "${step.qualified}" sends`,
    (step) => [...reading(step.mentioned, step.screen, 'outermost'), ...reading(step.watchReads, step.screen)],
  );
  const complete: (step: StepNode) => Need = facts(
    (step) => `"${step.qualified}" being complete`,
    (step) => [
      open(step.screen),
      ...(step.block ? [shown(step.block)] : []),
      ...step.fields.map(valid),
      ...reading(step.ruleReads, step.screen),
      ...step.sections.map(complete),
      watched(step),
    ],
  );
  const result = facts<string>(
    (id) => `results.${id}`,
    (id) => [...(model.fetches.get(id)?.steps ?? [])].flatMap((step) => [open(step.screen), watched(step)]),
  );

  // On the main way, being reached already depends on every answer that an earlier screen adds to a group.
  const group = perScreen((screen) =>
    facts<Slot>(unnamed, ({ under }) => {
      const others = screen.isSideTrip
        ? [...under.keys()].filter((other) => other.isMain && other.order < screen.order)
        : [];
      const fields = [screen, ...others].flatMap((each) => under.get(each) ?? []);
      return [reached(screen), ...fields.filter((field) => !field.isSensitive).map(live)];
    }),
  );

  const valueOn = (screen: ScreenNode): ((value: ValueNode) => Need) =>
    facts(
      (value) => `values.${value.id}`,
      (value) => reading(value.reads, screen, 'exact', false),
    );
  const localValue = perScreen(valueOn);
  const sharedValues = new Map<ValueNode, Need>();
  const variesByScreen: (value: ValueNode) => boolean = new Solver().remember(
    ({ reads }: ValueNode) =>
      reads
        .map(({ target }) =>
          target.kind === 'value'
            ? variesByScreen(target.value)
            : target.kind === 'answer' && fieldsOf(target.slots).length !== 1,
        )
        .includes(true),
    false,
  );

  function value(node: ValueNode, screen: ScreenNode): Need {
    if (variesByScreen(node)) return localValue(node, screen);
    const need = sharedValues.get(node) ?? localValue(node, screen);
    sharedValues.set(node, need);
    return need;
  }

  function inRows(repeat: FieldNode, columns: Columns): Need[] {
    return [rows(repeat), ...(repeat.row ? inGroup(repeat.row, columns) : [])];
  }

  function inGroup({ children }: Slot, columns: Columns): Need[] {
    return Object.entries(columns).flatMap(([name, inner]) => {
      const slot = children.get(name);
      if (!slot) return [];
      if (typeof inner === 'string') return [...slot.under.values()].flat().map(live);
      return slot.fields.length > 0 ? slot.fields.flatMap((repeat) => inRows(repeat, inner)) : inGroup(slot, inner);
    });
  }

  /** A lookup watches a repeat whole even where it only counts the rows, and a step wherever it reads inside one. */
  type Extent = 'exact' | 'whole' | 'outermost';

  function needsOf({ target, expr }: Use, screen: ScreenNode, extent: Extent): Need[] {
    if (target.kind === 'value') return looping.has(target.value) ? [] : [value(target.value, screen)];
    if (target.kind === 'result') return [result(target.call.id)];
    if (target.kind === 'complete') return [complete(target.step)];
    if (target.kind !== 'answer') return [];
    const slots = extent === 'outermost' ? [target.outermost] : target.slots;
    const fields = fieldsOf(slots);
    if (fields.length === 0) return slots.map((slot) => group(slot, screen));
    const meant = fields.filter(
      (field) => fields.length === 1 || !field.screen.isMain || field.screen.order <= screen.order,
    );
    const columns = expr.op === 'read' && extent !== 'outermost' ? expr.columns : undefined;
    if (columns) return meant.flatMap((repeat) => inRows(repeat, columns));
    return meant.map(target.isRowCount && extent === 'exact' ? rows : live);
  }

  function reading(uses: readonly Use[], screen: ScreenNode, extent: Extent = 'exact', isOnScreen = true): Need[] {
    return uses
      .filter((use) => !isOnScreen || !timings.some(({ isTooEarly }) => isTooEarly(use, screen)))
      .flatMap((use) => needsOf(use, screen, extent).map(({ to }) => ({ to, use })));
  }

  return [...model.fields.map(valid), ...model.steps.all.map(complete), ...[...model.screens.values()].map(passed)].map(
    ({ to }) => to,
  );
}
