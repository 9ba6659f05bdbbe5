import type { Model } from '../model/model.ts';
import type { BlockNode, FieldNode, ScreenNode, ValueNode } from '../model/nodes.ts';
import type { Given, Use } from '../model/scope.ts';
import { leadsTo } from '../resolve/flow.ts';

/** These reads, with each read of a value replaced by those behind it. */
export function throughValues(reads: readonly Use[]): Use[] {
  const seen = new Set<ValueNode>();
  const ends: Use[] = [];
  const waiting = [...reads];
  for (const use of waiting) {
    if (use.target.kind !== 'value') ends.push(use);
    else if (!seen.has(use.target.value)) {
      seen.add(use.target.value);
      waiting.push(...use.target.value.reads);
    }
  }
  return ends;
}

const isOnWayTo = (screen: ScreenNode | undefined, end: ScreenNode): boolean =>
  screen !== undefined && screen.isMain && (screen === end || leadsTo(screen, end));

export function fieldsOnWayTo(model: Model, end: ScreenNode): FieldNode[] {
  return model.fields.filter(({ screen }) => isOnWayTo(screen, end));
}

const shownBy = (block: BlockNode | undefined): Use[] =>
  block ? [...(block.when?.reads ?? []), ...shownBy(block.parent)] : [];

const behind = (given: Given | undefined): Use[] => (given ? [...given.when.reads, ...behind(given.before)] : []);

/** What decides whether a `stay` in a submit stops the visitor. */
function stayReads({ actions, conditions }: Model, end: ScreenNode): Use[] {
  const stays = actions.filter(
    ({ source, scope }) => 'stay' in source && !scope.isAfterFailure && isOnWayTo(scope.submitOf?.screen, end),
  );
  const guards = new Set(stays.map(({ path }) => [...path, 'when'].join('/')));
  return [
    ...stays.flatMap(({ scope }) => behind(scope.given)),
    ...conditions.flatMap(({ site }) => (guards.has(site.path.join('/')) ? site.reads : [])),
  ];
}

/** Every read that decides which answers may be stored at a screen: what is shown, valid, on offer and open. */
export function decidingReads(model: Model, end: ScreenNode): Use[] {
  const steps = model.steps.all.filter(({ screen }) => isOnWayTo(screen, end));
  const earlier = [...model.screens.values()].filter((screen) => screen !== end && isOnWayTo(screen, end));
  return throughValues([
    ...fieldsOnWayTo(model, end).flatMap((field) => [
      ...shownBy(field.block),
      ...field.valueReads,
      ...field.validityReads,
    ]),
    ...steps.flatMap((step) => [...shownBy(step.block), ...step.ruleReads]),
    ...earlier.flatMap(({ routes }) => routes.flatMap(({ when }) => when?.reads ?? [])),
    ...stayReads(model, end),
  ]);
}
