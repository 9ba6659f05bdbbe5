import { describeType, isAssignable, TEXT } from '../../expression/types.ts';
import type { Call } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { type Model, report } from '../model/model.ts';
import type { CallNode } from '../model/nodes.ts';
import { quiet, type Scope, shellScope, topScope } from '../model/scope.ts';
import { noteUnrepeatable } from '../model/sharing.ts';
import { operationOf } from '../openapi/bind.ts';
import { namedCall } from '../resolve/lookups.ts';
import { compileRequest, requireRead, scopeOfCall } from './calls.ts';

/** A `token` key that names a call. */
interface Naming {
  id: string;
  path: Path;
  scope: Scope;
}

function namingIn(source: object, holder: Path, scope: Scope): Naming | undefined {
  const id = 'token' in source ? source.token : undefined;
  return typeof id === 'string' ? { id, path: [...holder, 'token'], scope } : undefined;
}

/** Finds the calls that are named as a `token`, which inherit none themselves. */
export function markTokens(model: Model): void {
  const namings = [
    ...Object.entries(model.journey.apis ?? {}).map(([id, api]) => namingIn(api, ['apis', id], topScope(model))),
    ...model.calls.all.map(({ source, path, scope }) => namingIn(source, path, scope)),
  ];
  for (const naming of namings) {
    const call = naming && namedCall(naming.id, naming.path, naming.scope);
    if (call) call.isToken = true;
  }
}

/** The request, with the token that its call names or else inherits from its API. */
export function withToken(request: Call, call: CallNode, scope: Scope): Call {
  const { source, path } = call;
  if (call.isToken || request.relay) return request;
  const api = 'operation' in source ? operationOf(source, path, quiet(scope))?.api : undefined;
  const naming =
    'token' in source
      ? namingIn(source, path, call.scope)
      : api && namingIn(api.source, api.path, topScope(scope.model));
  const node = naming && namedCall(naming.id, naming.path, naming.scope);
  return naming && node ? { ...request, token: compileToken(node, naming.path) } : request;
}

/** It is the same wherever it is needed, so it is compiled once. `path` is where it is named. */
function compileToken(call: CallNode, path: Path): Call {
  const { model } = call.scope;
  const known = model.tokens.get(call.id);
  if (known) return known;
  const scope = scopeOfCall(call, shellScope(model));
  noteUnrepeatable(scope);
  const token = compileRequest(call, scope);
  model.tokens.set(call.id, token);
  requireRead(token, call, 'A token', path, scope);
  const type = model.types.result(call);
  if (!isAssignable(type, TEXT)) {
    const message = `A token is text, but call "${call.name}" gives ${describeType(type)}. Pick the token with its "result".`;
    report(scope, 'type-mismatch', { path }, message);
  }
  return token;
}
