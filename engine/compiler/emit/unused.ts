import type * as Format from '../../../schemas/types.ts';
import type { Model } from '../model/model.ts';
import type { CallNode } from '../model/nodes.ts';
import { type Scope, topScope } from '../model/scope.ts';
import { createSlot } from '../model/slots.ts';
import { expansionLabel } from '../resolve/expansion.ts';
import { createScreen } from '../resolve/flow.ts';
import { createStep, outlineBlocks } from '../resolve/outline.ts';
import { enterPart } from '../resolve/parts.ts';
import { compileCall, compileNamedActions } from './actions.ts';
import { compileBlocks, type Output } from './blocks.ts';
import { Limits } from './limits.ts';
import { markSearches } from './program.ts';
import { fillWatches } from './watches.ts';

/** The same for every use of a part's call. */
const writtenAt = ({ path }: CallNode): string => path.join('/');

/** Compiles the parts, named actions and calls that nothing uses, for their faults alone. */
export function checkUnused(model: Model): void {
  const { journey, expanded } = model;
  model.unused = unusedIn(model);
  const loose: Scope = { ...topScope(model), isLoose: true };
  for (const [id, part] of Object.entries(journey.parts ?? {})) {
    if (!expanded.has(expansionLabel('part', id))) checkPart(id, part, loose);
  }
  for (const id of Object.keys(journey.actions ?? {})) {
    if (!expanded.has(expansionLabel('action', id))) compileNamedActions(id, ['actions', id], loose);
  }
  const compiled = new Set(model.requests.map(({ call }) => writtenAt(call)));
  for (const call of model.calls.all) {
    if (!compiled.has(writtenAt(call)))
      compileCall(call, call.path, { ...call.scope, screen: undefined, isLoose: true });
    compiled.add(writtenAt(call));
  }
}

function unusedIn({ journey, expanded, calls, requests }: Model): Model['unused'] {
  const idle = (kind: 'part' | 'action', map: 'parts' | 'actions'): Model['unused'] =>
    Object.keys(journey[map] ?? {})
      .filter((id) => !expanded.has(expansionLabel(kind, id)))
      .map((id) => ({ kind, id, path: [map, id] }));
  const made = new Set(requests.map(({ call }) => writtenAt(call)));
  const unmade = calls.all.filter((call) => !made.has(writtenAt(call)));
  return [
    ...idle('part', 'parts'),
    ...idle('action', 'actions'),
    ...unmade.map(({ name, path }) => ({ kind: 'call' as const, id: name, path })),
  ];
}

/** The part is put on a screen of its own, and its answers are kept apart from the journey's. */
function checkPart(id: string, source: Format.Part, loose: Scope): void {
  const { model } = loose;
  const path = ['parts', id];
  const screen = createScreen(id, path, { title: id });
  const outer = { ...loose, screen, base: { root: createSlot(''), repeat: undefined, path: [] } };
  const scope = enterPart({ id, source, path, params: new Map(Object.entries(source.params ?? {})) }, '', outer);
  if (!scope?.use) return;
  const step = createStep(id, path, screen.source, screen, outer);
  const fieldsBefore = model.fields.length;
  const blocks = outlineBlocks(scope.use.source.blocks, [...path, 'blocks'], scope, {
    step,
    parent: undefined,
    depth: 0,
  });
  markSearches(model.fields.slice(fieldsBefore));
  const output: Output = { limits: new Limits(), steps: new Map() };
  compileBlocks(blocks, {}, output);
  fillWatches(output.steps);
}
