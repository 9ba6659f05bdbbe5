import type * as Format from '../../../schemas/types.ts';
import { suggest } from '../../expression/index.ts';
import { describeType, TEXT } from '../../expression/types.ts';
import type { Call, Url } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { CallNode } from '../model/nodes.ts';
import { collecting, quiet, type Scope, type Site, type Use, vary, withLocals } from '../model/scope.ts';
import { noteLocal } from '../model/sharing.ts';
import { type Binding, operationOf } from '../openapi/bind.ts';
import type { Operation } from '../openapi/document.ts';
import { kindsAllowed } from '../openapi/schema.ts';
import { data } from '../resolve/data.ts';
import { condition, isPrintable } from '../resolve/sites.ts';
import { compileEncryption } from './encryption.ts';
import { distinctReads, mentionedBy } from './mentions.ts';
import { viaServer } from './relay.ts';
import { compileInto } from './targets.ts';
import { compilePoll, compileRetry, compileTimeout } from './timings.ts';
import { compileUrl, joinUrl, urlFrom } from './url.ts';

/** A call keeps the local names of the place that runs it, except that a part's call has its own `here` and `params`. */
export function scopeOfCall(call: CallNode, runner: Scope): Scope {
  const { use } = call.scope;
  if (call.isSearch) noteLocal(runner, 'query');
  const scope = call.isSearch && !runner.locals.query ? withLocals(runner, { query: { type: TEXT } }) : runner;
  return vary(scope, { writtenIn: use, use: use ?? runner.use });
}

/** Reports a write where the engine needs a call that it may repeat. `path` is where the call is named. */
export function requireRead(
  request: Call,
  { source, name, path: own }: CallNode,
  subject: string,
  path: Path,
  scope: Scope,
): void {
  const isUnknown = scope.model.gaps.touches(own) || ('operation' in source && !operationOf(source, own, quiet(scope)));
  if (request.retry || isUnknown) return;
  const message = `${subject} is fetched whenever it is needed, but call "${name}" is a write. Add "read": true to it if it changes nothing.`;
  report(scope, 'call-settings', { path }, message);
}

/** Everything of a call but its `onError` and `token`. */
export function compileRequest(call: CallNode, outer: Scope): Call {
  const { source, path } = call;
  const reads: Use[] = [];
  const scope = collecting(outer, reads);
  const sending = vary(scope, { secrets: scope.isLogged ? undefined : (scope.lookup?.field ?? 'all') });
  const replied = withLocals(scope, { reply: { type: scope.model.types.reply(call) } });
  const { repeat } = call.scope.base;
  const inRow = repeat && { row: repeat.id };
  const pathParameters = new Map<string, Site>();
  if ('device' in source) {
    const result = source.result === undefined ? undefined : data(source.result, [...path, 'result'], replied);
    const plain = { method: 'GET', encoding: 'json' } as const;
    const unsent = { operation: undefined, query: undefined, body: undefined, headers: new Map() };
    scope.model.requests.push({ call, ...plain, ...unsent, pathParameters, scope });
    return {
      id: call.id,
      name: call.name,
      ...inRow,
      ...plain,
      url: [],
      device: source.device,
      retry: { times: 0, delayMs: 0 },
      timeoutMs: compileTimeout([{ source, path }], scope),
      ...(result && { result: result.expr }),
      mentions: distinctReads(mentionedBy(reads)),
    };
  }
  const binding = 'operation' in source ? operationOf(source, path, scope) : undefined;
  const operation = binding?.operation;
  const holders = [...(binding ? [binding.api] : []), { source, path }];
  const { method, encoding, url, expects } =
    'operation' in source
      ? {
          method: operation?.method ?? 'POST',
          encoding: operation?.body?.encoding ?? 'json',
          url: operationUrl(source, binding, path, scope, pathParameters),
          expects: operation && replyKindsOf(operation),
        }
      : {
          method: source.method ?? 'GET',
          encoding: source.encoding ?? 'json',
          url: compileUrl(source.url, [...path, 'url'], scope, 'fetch'),
          expects: source.returns && kindsAllowed(source.returns, source.returns),
        };
  const query = source.query && data(source.query, [...path, 'query'], scope);
  const headers = compileHeaders(holders, sending);
  const body = source.body === undefined ? undefined : data(source.body, [...path, 'body'], sending);
  const encryption =
    source.encryptWith === undefined
      ? undefined
      : compileEncryption(source.encryptWith, [...path, 'encryptWith'], { body, headers }, scope);
  const ok = source.ok === undefined ? undefined : condition(source.ok, [...path, 'ok'], replied);
  const result = source.result === undefined ? undefined : data(source.result, [...path, 'result'], replied);
  const into = compileInto(call, scope);
  const retry = method === 'GET' || source.read ? compileRetry(holders, replied) : undefined;
  const poll = source.poll && compilePoll(source.poll, [...path, 'poll'], replied);
  const timeoutMs = compileTimeout(holders, scope);
  scope.model.requests.push({ call, method, encoding, operation, pathParameters, query, body, headers, scope });
  // A literal that begins with a spread is many times slower to fill.
  const request: Call = {
    id: call.id,
    name: call.name,
    ...inRow,
    method,
    url,
    ...(query && { query: query.expr }),
    ...(headers.size > 0 && {
      headers: { op: 'object', entries: Array.from(headers, ([name, { expr }]) => [name, expr]) },
    }),
    ...(body && { body: body.expr }),
    encoding,
    ...(encryption && { encryption }),
    ...(retry && { retry }),
    ...(poll && { poll }),
    timeoutMs,
    ...(expects && { expects }),
    ...(ok && { ok: ok.expr }),
    ...(result && { result: result.expr }),
    ...(into && { into }),
    mentions: distinctReads(mentionedBy(reads)),
  };
  const relayed = source.viaServer ?? binding?.api.source.viaServer;
  return relayed ? viaServer(request, relayed, reads, path, scope) : request;
}

const kindsByOperation = new WeakMap<Operation, Call['expects']>();

function replyKindsOf(operation: Operation): Call['expects'] {
  if (!kindsByOperation.has(operation))
    kindsByOperation.set(operation, kindsAllowed(operation.returns, operation.document));
  return kindsByOperation.get(operation);
}

/** A later holder's header replaces an earlier one's of the same name, whatever its case. */
function compileHeaders(
  holders: { source: { headers?: Format.JsonObject }; path: Path }[],
  scope: Scope,
): Map<string, Site> {
  const kept = new Map<string, { name: string; value: Format.Json; path: Path }>();
  for (const { source, path } of holders)
    for (const [name, value] of Object.entries(source.headers ?? {}))
      kept.set(name.toLowerCase(), { name, value, path: [...path, 'headers', name] });
  const headers = new Map<string, Site>();
  for (const { name, value, path } of kept.values()) headers.set(name, printed(value, path, scope));
  return headers;
}

function printed(value: Format.Json, path: Path, scope: Scope): Site {
  const site = data(value, path, scope);
  const message = `This is ${describeType(site.type)}, which cannot be sent as text. Pick one of its keys.`;
  if (!isPrintable(site.type)) report(scope, 'type-mismatch', { path }, message);
  return site;
}

function operationUrl(
  source: Format.OperationCall,
  binding: Binding | undefined,
  path: Path,
  scope: Scope,
  given: Map<string, Site>,
): Url {
  for (const [name, value] of Object.entries(source.path ?? {}))
    given.set(name, printed(value, [...path, 'path', name], scope));
  if (!binding) return [];
  const { api, operation } = binding;
  const pieces = operation.path.split(/\{([^{}]+)\}/);
  const wanted = pieces.filter((_, index) => index % 2 === 1);
  const missing = wanted.filter((name) => !given.has(name));
  const unknown = [...given].filter(([name]) => !wanted.includes(name));
  for (const [name, site] of unknown) {
    const message = `The path of "${operation.id}", ${operation.path}, has no parameter "${name}".${suggest(name, wanted)}`;
    report(scope, 'openapi', { path: site.path, within: { key: true } }, message);
  }
  for (const name of missing.filter((each) => !unknown.some(([other]) => suggest(other, [each])))) {
    const message = `The path of "${operation.id}", ${operation.path}, needs "${name}". Give it under "path".`;
    if (!scope.model.gaps.touches(path)) report(scope, 'openapi', { path: [...path, 'operation'] }, message);
  }
  const base =
    api.source.url === undefined
      ? urlFrom([operation.server.replace(/\/+$/, '')], { path: [...api.path, 'openapi'] }, scope, 'fetch')
      : compileUrl(api.source.url.replace(/\/+$/, ''), [...api.path, 'url'], scope, 'fetch');
  const rest = pieces.map((piece, index) => {
    const value = index % 2 === 1 ? given.get(piece)?.expr : undefined;
    return value ? { value } : piece;
  });
  return joinUrl([...base, ...rest]);
}
