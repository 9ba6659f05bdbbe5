import type { Program, Screen } from '../../runtime/program/program.ts';
import type { Model } from '../model/model.ts';
import type { FieldNode, ScreenNode, StepNode } from '../model/nodes.ts';
import { deciding, quiet } from '../model/scope.ts';
import { searchOf } from '../resolve/lookups.ts';
import { condition } from '../resolve/sites.ts';
import { compileStep, type Output } from './blocks.ts';
import { formOf } from './form.ts';
import { hostsOf } from './hosts.ts';
import { Limits } from './limits.ts';
import { compileNext, compileStart, compileValue } from './tables.ts';
import { fillWatches } from './watches.ts';

/** Compiles every text of the outlined screens, and notes in the model what each reads and what is wrong with it. */
export function emitProgram(model: Model, screenSteps: StepNode[]): Program {
  const { journey } = model;
  markSearches(model.fields);
  const vars = Object.fromEntries(Object.entries(journey.vars ?? {}).map(([id, variable]) => [id, variable.default]));
  // A loop through a variable is then cut at the read inside the call, not at the variable, which keeps its type.
  for (const id of Object.keys(vars)) model.types.variable(id);
  const values = Object.fromEntries(Array.from(model.values, ([id, value]) => [id, compileValue(value, model)]));
  const start = compileStart(model);
  const output: Output = { limits: new Limits(), steps: new Map() };
  const screens = screenSteps.map((step) => compileScreen(step, output));
  fillWatches(output.steps);
  const written = [vars, values, screens.map(({ form, ...screen }) => screen)];
  return {
    id: journey.id,
    version: journey.version ?? 1,
    title: journey.title,
    locale: journey.locale ?? 'en-US',
    currency: journey.currency ?? 'USD',
    config: journey.config ?? {},
    vars,
    values,
    hosts: hostsOf(journey.allowedHosts ?? [], written),
    start,
    screens,
    limits: output.limits.schemas,
  };
}

/** A call that a lookup searches with may read `query` wherever it is run. */
export function markSearches(fields: FieldNode[]): void {
  for (const field of fields) {
    const call = searchOf(field, quiet(field.block.scope));
    if (call) call.isSearch = true;
  }
}

export function urlPathOf(screen: ScreenNode, { journey: { start } }: Model): string {
  const home = typeof start === 'string' ? start : start.at(-1)?.go;
  return screen.source.path ?? (screen.id === home ? '/' : `/${screen.id}`);
}

function compileScreen(node: StepNode, output: Output): Screen {
  const { screen, scope } = node;
  const { openWhen, final = false } = screen.source;
  if (openWhen !== undefined) screen.openWhen = condition(openWhen, [...screen.path, 'openWhen'], deciding(scope));
  const own = {
    path: urlPathOf(screen, scope.model),
    main: screen.isMain,
    final,
    ...(screen.openWhen && { openWhen: screen.openWhen.expr }),
    next: compileNext(node),
  };
  const step = compileStep(node, own, output);
  return Object.assign(step, { form: formOf(node.blocks, step.title) });
}
