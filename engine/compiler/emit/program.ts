import type { Dialog, Program, Screen } from '../../runtime/program/program.ts';
import type { Model } from '../model/model.ts';
import type { FieldNode, ScreenNode, StepNode } from '../model/nodes.ts';
import { deciding, quiet } from '../model/scope.ts';
import { searchOf } from '../resolve/lookups.ts';
import type { Outlined } from '../resolve/outline.ts';
import { condition, text, texts } from '../resolve/sites.ts';
import { compileActions } from './actions.ts';
import { compileStep, type Output } from './blocks.ts';
import { formOf } from './form.ts';
import { hostsOf } from './hosts.ts';
import { Limits } from './limits.ts';
import { compileMigrations } from './migrations.ts';
import { compileServerNeeds } from './server-needs.ts';
import { compileServices, compileShell } from './shell.ts';
import { compileNext, compileStart, compileValue } from './tables.ts';
import { markTokens } from './tokens.ts';
import { fillWatches } from './watches.ts';

/** Compiles every text of the outlined journey, and notes in the model what each reads and what is wrong with it. */
export function emitProgram(model: Model, outlined: Outlined): Program {
  const { journey } = model;
  markSearches(model.fields);
  markTokens(model);
  const vars = Object.fromEntries(Object.entries(journey.vars ?? {}).map(([id, variable]) => [id, variable.default]));
  // A loop through a variable is then cut at the read inside the call, not at the variable, which keeps its type.
  for (const id of Object.keys(vars)) model.types.variable(id);
  const values = Object.fromEntries(Array.from(model.values, ([id, value]) => [id, compileValue(value, model)]));
  const start = compileStart(model);
  const output: Output = { limits: new Limits(), steps: new Map() };
  const screens = outlined.screens.map((step) => compileScreen(step, output));
  const dialogs = outlined.dialogs.map((step) => compileDialog(step, output));
  const shell = journey.shell && compileShell(journey.shell, outlined.shell, model, output);
  const services = compileServices(model);
  const tokens = [...model.tokens.values()];
  const functions = Object.keys(journey.custom?.functions ?? {});
  fillWatches(output.steps);
  const written = [vars, values, [...screens, ...dialogs].map(({ form, ...step }) => step), shell, services];
  return {
    id: journey.id,
    version: journey.version ?? 1,
    ...compileMigrations(model),
    title: journey.title,
    locale: journey.locale ?? 'en-US',
    currency: journey.currency ?? 'USD',
    config: journey.config ?? {},
    vars,
    values,
    ...(functions.length > 0 && { functions }),
    hosts: hostsOf(journey.allowedHosts ?? [], written),
    start,
    screens,
    ...(dialogs.length > 0 && { dialogs }),
    ...(shell && { shell }),
    ...(tokens.length > 0 && { tokens }),
    ...services,
    ...compileServerNeeds(model),
    ...(journey.startAfresh && { startAfresh: true }),
    ...(journey.errorFocus === 'field' && { errorFocus: journey.errorFocus }),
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

function compileDialog(node: Outlined['dialogs'][number], output: Output): Dialog {
  const { source, path, scope } = node;
  const own = {
    ...(source.size && source.size !== 'medium' && { size: source.size }),
    ...texts(source, ['closeLabel'], path, scope),
    onClose: compileActions(source.onClose, [...path, 'onClose'], scope),
  };
  const step = compileStep(node, own, output);
  return Object.assign(step, { form: formOf(node.blocks, step.title) });
}

function compileScreen(node: StepNode, output: Output): Screen {
  const { screen, scope } = node;
  const { openWhen, final = false, aliases, history, backLabel } = screen.source;
  if (openWhen !== undefined) screen.openWhen = condition(openWhen, [...screen.path, 'openWhen'], deciding(scope));
  const own = {
    path: urlPathOf(screen, scope.model),
    ...(aliases && { aliases }),
    ...(history && { history }),
    ...(backLabel !== undefined && {
      backLabel: backLabel !== false && text(backLabel, [...screen.path, 'backLabel'], scope),
    }),
    main: screen.isMain,
    final,
    ...(screen.openWhen && { openWhen: screen.openWhen.expr }),
    next: compileNext(node),
  };
  const step = compileStep(node, own, output);
  return Object.assign(step, { form: formOf(node.blocks, step.title) });
}
