import type * as Format from '../../../schemas/types.ts';
import { suggest } from '../../expression/index.ts';
import { NUMBER } from '../../expression/types.ts';
import type { Action, Call } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { entryOf, report } from '../model/model.ts';
import type { CallNode, Row } from '../model/nodes.ts';
import { assuming, collecting, type Scope, type Use, vary, withLocals } from '../model/scope.ts';
import { findField } from '../resolve/answers.ts';
import { data } from '../resolve/data.ts';
import { enter, expansionLabel, spend } from '../resolve/expansion.ts';
import { namedCall } from '../resolve/lookups.ts';
import { namedOpenable } from '../resolve/openables.ts';
import { constantText, text, whenOf } from '../resolve/sites.ts';
import { CALL_ERROR } from '../resolve/state.ts';
import { compileRequest, scopeOfCall } from './calls.ts';
import { distinctReads, mentionedBy } from './mentions.ts';
import { compileMailLink, compileStore } from './server-actions.ts';
import { shared } from './share.ts';
import { compileNewValue, compileTarget } from './targets.ts';
import { withToken } from './tokens.ts';
import { compileUrl } from './url.ts';

/** For a `first`, `rows` is given a row for each action. An action that is at fault is left out. */
export function compileActions(
  list: Format.Action[] | undefined,
  listPath: Path,
  outer: Scope,
  rows?: Row[],
): Action[] {
  let reached = vary(outer, { isActing: true });
  return (list ?? []).flatMap((source, index) => {
    const path = [...listPath, index];
    const isDetached = 'background' in source && source.background === true;
    // Nothing waits for it, so it is no part of what its step sends, and its result does not hang on that step.
    const scope = isDetached ? vary(reached, { collectors: [], submitOf: undefined }) : reached;
    spend(scope, path);
    scope.model.actions.push({ source, path, scope });
    const reads: Use[] = [];
    const own = collecting(scope, reads);
    const when = whenOf(source, path, own);
    rows?.push({ path, when });
    if (rows || 'stay' in source) reached = assuming(reached, when, false);
    const action =
      compileNesting(source, path, assuming(scope, when), assuming(own, when)) ??
      compileSimple(source, path, assuming(own, when));
    const mentions = distinctReads(mentionedBy(reads));
    return action ? [{ ...action, ...(when && { when: when.expr }), ...(mentions.length > 0 && { mentions }) }] : [];
  });
}

/** The call as `runner` runs it; `undefined` if it would run itself. `path` is where it is named. */
export function compileCall(call: CallNode, path: Path, runner: Scope): Call | undefined {
  const entered = enter(runner, expansionLabel('call', call.qualified), path);
  return (
    entered && shared(runner.model.sharing?.calls, call, scopeOfCall(call, entered), (scope) => callIn(call, scope))
  );
}

function callIn(call: CallNode, scope: Scope): Call {
  const request = withToken(compileRequest(call, scope), call, scope);
  if (!call.source.onError) return request;
  // What happens after a failure is no part of what a step sends or a lookup searches by.
  const failed = vary(scope, { collectors: [], isAfterFailure: true, lookup: undefined, decides: false });
  return { ...request, onError: compileActions(call.source.onError, [...call.path, 'onError'], withError(failed)) };
}

export function withError(scope: Scope): Scope {
  return withLocals(scope, { error: { type: CALL_ERROR } });
}

export function compileNamedActions(id: string, path: Path, runner: Scope): Action[] | undefined {
  const { journey, gaps, sharing } = runner.model;
  const list = entryOf(journey.actions, id);
  if (!list && !gaps.mayDefine(id)) {
    const fix = runner.model.calls.bare.has(id)
      ? ' To make a call, write "call".'
      : suggest(id, Object.keys(journey.actions ?? {}));
    report(runner, 'unknown-name', { path }, `There is no list of actions "${id}".${fix}`);
  }
  const scope = list && enter(runner, expansionLabel('action', id), path);
  const compile = (inside: Scope): Action[] => compileActions(list, ['actions', id], inside);
  return scope && shared(sharing?.actions, list, vary(scope, { writtenIn: undefined }), compile);
}

/** The screen that a `go` or a summary names. */
export function namedScreen(written: string, path: Path, scope: Scope): string | undefined {
  const { screens, gaps, journey } = scope.model;
  const id = constantText(written, path, scope);
  if (id === undefined || screens.has(id)) return id;
  const fix = entryOf(journey.dialogs, id)
    ? ' It is a dialog, which the action "open" shows.'
    : suggest(id, screens.keys());
  if (!gaps.mayDefine(id)) report(scope, 'unknown-name', { path }, `There is no screen "${id}".${fix}`);
  return undefined;
}

export function namedField(written: string | undefined, path: Path, scope: Scope): ReturnType<typeof findField> {
  const name = written === undefined ? undefined : constantText(written, path, scope);
  return name === undefined ? undefined : findField(name, path, scope);
}

/** What the action itself reads, apart from the actions inside it, is read in `own`. */
function compileNesting(source: Format.Action, path: Path, scope: Scope, own: Scope): Action | undefined {
  if ('store' in source || 'mailLink' in source) {
    const call = 'store' in source ? compileStore(source, path, scope) : compileMailLink(source, path, scope);
    if (call && !scope.isLoose) noteFetch(call.id, scope);
    return call && { do: 'call', call };
  }
  if ('call' in source) {
    const node = namedCall(source.call, [...path, 'call'], scope);
    const call = node && compileCall(node, [...path, 'call'], scope);
    if (call && !scope.isLoose) noteFetch(call.id, scope);
    const manner = {
      ...(source.background && { background: source.background }),
      ...(source.optional && { optional: source.optional }),
    };
    return call && { do: 'call', call, ...manner };
  }
  if ('run' in source) {
    const id = constantText(source.run, [...path, 'run'], scope);
    const value = source.value === undefined ? undefined : data(source.value, [...path, 'value'], own);
    const inner = value ? withLocals(scope, { value: { type: value.type } }) : scope;
    const actions = id === undefined ? undefined : compileNamedActions(id, [...path, 'run'], inner);
    return (
      actions && {
        do: 'run',
        actions,
        ...(value && { value: value.expr }),
        ...(source.background && { background: true }),
      }
    );
  }
  if (!('first' in source)) return undefined;
  const rows: Row[] = [];
  scope.model.tables.push({ kind: 'first', path: [...path, 'first'], rows });
  return { do: 'first', actions: compileActions(source.first, [...path, 'first'], scope, rows) };
}

function requireChat(path: Path, scope: Scope): void {
  const { journey, gaps } = scope.model;
  if (journey.shell?.chat || gaps.touches(['shell'])) return;
  const message = 'There is no chat widget to open. Describe it under "chat" in the shell, or remove this action.';
  report(scope, 'missing-key', { path, within: { key: true } }, message);
}

function noteFetch(id: string, { model, submitOf }: Scope): void {
  const fetch = model.fetches.get(id) ?? { steps: new Set(), isFetchedElsewhere: false };
  model.fetches.set(id, fetch);
  if (submitOf) fetch.steps.add(submitOf);
  else fetch.isFetchedElsewhere = true;
}

function compileSimple(source: Format.Action, path: Path, scope: Scope): Action | undefined {
  const at = (key: string): Path => [...path, key];
  if ('set' in source) {
    const changed = compileTarget(source.set, at('set'), scope);
    const to = compileNewValue(source.to, at('to'), scope, changed).expr;
    return changed && { do: 'set', target: changed.read, to };
  }
  if ('clear' in source) {
    const changed = compileTarget(source.clear, at('clear'), scope);
    return changed && { do: 'clear', target: changed.read };
  }
  if ('stay' in source) {
    const field = namedField(source.field, at('field'), scope);
    return { do: 'stay', message: text(source.stay, at('stay'), scope), ...(field && { field }) };
  }
  if ('go' in source) {
    const screen = namedScreen(source.go, at('go'), scope);
    return screen === undefined ? undefined : { do: 'go', screen };
  }
  if ('focus' in source) {
    const field = namedField(source.focus, at('focus'), scope);
    return field && { do: 'focus', field };
  }
  if ('log' in source) {
    const logged = source.data === undefined ? undefined : data(source.data, at('data'), scope);
    return {
      do: 'log',
      event: text(source.log, at('log'), scope),
      ...(logged && { data: logged.expr }),
      ...(source.awaited && { awaited: true }),
    };
  }
  if ('open' in source) {
    const target = namedOpenable(source.open, at('open'), scope);
    if (target && 'dialog' in target) scope.model.openings.push({ dialog: target.dialog, scope });
    return target && { do: 'open', target };
  }
  if ('close' in source) {
    const target = namedOpenable(source.close, at('close'), scope);
    return target && { do: 'close', target };
  }
  if ('chat' in source) requireChat(at('chat'), scope);
  if ('leave' in source) return { do: 'leave', url: compileUrl(source.leave, at('leave'), scope, 'follow') };
  if ('notify' in source)
    return { do: 'notify', message: text(source.notify, at('notify'), scope), tone: source.tone ?? 'error' };
  if ('wait' in source) return { do: 'wait', ms: data(source.wait, at('wait'), scope, NUMBER).expr };
  const plain = (['submit', 'restart', 'print', 'chat'] as const).find((name) => name in source);
  return plain && { do: plain };
}
