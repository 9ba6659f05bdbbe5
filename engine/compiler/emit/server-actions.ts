import type * as Format from '../../../schemas/types.ts';
import type { Expr } from '../../expression/ast.ts';
import { suggest } from '../../expression/index.ts';
import { TEXT } from '../../expression/types.ts';
import type { Call } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { FieldNode } from '../model/nodes.ts';
import { collecting, type Scope, type Use } from '../model/scope.ts';
import { readAnswer } from '../resolve/answers.ts';
import type { BuiltIn } from '../resolve/built-in-calls.ts';
import { leadsTo } from '../resolve/flow.ts';
import { template } from '../resolve/sites.ts';
import { compileRequest } from './calls.ts';
import { distinctReads, mentionedBy } from './mentions.ts';

/** `path` is the action's own key. */
function builtInCall(name: BuiltIn, path: Path, scope: Scope, body: Expr, reads: Use[]): Call | undefined {
  const node = scope.model.calls.qualified.get(name)?.[0];
  if (node?.isBuiltIn) return { ...compileRequest(node, scope), body, mentions: distinctReads(mentionedBy(reads)) };
  const message = `"${name}" gives results.${name}, but the journey has a call of that name. Rename the call.`;
  report(scope, 'call-settings', { path, within: { key: true } }, message);
  return undefined;
}

/** Notes a read that the author did not have to write. */
function note(use: Use, scope: Scope): void {
  for (const reads of scope.collectors) reads.push(use);
}

function sensitiveFields(name: string, path: Path, scope: Scope): FieldNode[] {
  const { model, screen } = scope;
  const isOnTheWay = (field: FieldNode): boolean => !screen || field.screen === screen || leadsTo(field.screen, screen);
  const named = model.fields.filter(({ fullName }) => fullName === name);
  const fields = named.filter((field) => field.isSensitive && field.source.type !== 'botCheck' && isOnTheWay(field));
  for (const field of fields) {
    const expr: Expr = { op: 'literal', value: null };
    note({ at: { path }, text: name, expr, target: { kind: 'secret', field }, scope }, scope);
  }
  if (fields.length > 0 || scope.isLoose || model.gaps.hasLostBlocks()) return fields;
  const known = model.fields.filter((field) => field.isSensitive).map(({ fullName }) => fullName);
  const message =
    named.length === 0
      ? `There is no sensitive field "${name}".${suggest(name, known)}`
      : named.some(isOnTheWay)
        ? `"${name}" is not a sensitive answer that can be kept. Other answers are stored without being named.`
        : `"${name}" is not asked on the way to this screen, so it cannot be stored here.`;
  report(scope, 'unknown-name', { path }, message);
  return fields;
}

export function compileStore(source: Format.StoreAction, path: Path, outer: Scope): Call | undefined {
  const reads: Use[] = [];
  const scope = collecting(outer, reads);
  const own = [...path, 'store'];
  const all = readAnswer({ root: scope.model.answers, repeat: undefined, path: [] }, ['answers'], scope);
  if ('message' in all) return undefined;
  for (const read of all.reads) note({ ...read, at: { path: own }, text: 'answers', scope }, scope);
  const sensitive = (source.sensitive ?? []).flatMap((name, index) =>
    sensitiveFields(name, [...path, 'sensitive', index], scope).map(({ id }) => id),
  );
  const request = builtInCall('store', own, scope, all.expr, reads);
  if (!request) return undefined;
  const call: Call = { ...request, service: { kind: 'store', sensitive, told: [], calls: [] } };
  if (!scope.isLoose) scope.model.serverCalls.push({ call, scope, reads: [], path: own });
  return call;
}

export function compileMailLink(source: Format.MailLinkAction, path: Path, outer: Scope): Call | undefined {
  const reads: Use[] = [];
  const scope = collecting(outer, reads);
  const own = [...path, 'mailLink'];
  const to = template(source.mailLink, own, scope, TEXT).expr;
  const request = builtInCall('mailLink', own, scope, { op: 'object', entries: [['to', to]] }, reads);
  if (!request) return undefined;
  const call: Call = { ...request, service: { kind: 'mailLink' } };
  if (!scope.isLoose) scope.model.serverCalls.push({ call, scope, reads: [], path: own });
  return call;
}
