import type * as Format from '../../../schemas/types.ts';
import { suggest } from '../../expression/index.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import { constantText } from '../resolve/sites.ts';
import type { Api, Operation } from './document.ts';

export interface Binding {
  api: Api;
  operation: Operation;
}

/** The operation that a call names; `undefined`, once reported, if there is none. */
export function operationOf(call: Format.OperationCall, path: Path, scope: Scope): Binding | undefined {
  const api = apiOf(call, path, scope);
  const at = { path: [...path, 'operation'] };
  const id = constantText(call.operation, at.path, scope);
  if (!api || id === undefined) return undefined;
  const operation = api.operations.get(id)?.();
  if (operation) return { api, operation };
  const holder = typeof api.source.openapi === 'string' ? api.source.openapi : `API "${String(api.path.at(-1))}"`;
  report(scope, 'openapi', at, `${holder} has no operation "${id}".${suggest(id, api.operations.keys())}`);
  return undefined;
}

function apiOf(call: Format.OperationCall, path: Path, scope: Scope): Api | undefined {
  const { apis, gaps } = scope.model;
  const ids = [...apis.keys()];
  const id =
    call.api === undefined ? (ids.length === 1 ? ids[0] : undefined) : constantText(call.api, [...path, 'api'], scope);
  if (id !== undefined && apis.has(id)) return apis.get(id);
  if (gaps.within(['apis']) || gaps.mayDefine('openapi') || gaps.touches(path)) return undefined;
  if (id !== undefined) {
    report(scope, 'unknown-name', { path: [...path, 'api'] }, `There is no API "${id}".${suggest(id, ids)}`);
  } else if (call.api === undefined) {
    const message =
      ids.length === 0
        ? 'An operation needs an OpenAPI document. Name one under "apis".'
        : `The journey has several APIs. Add "api" to say which: ${ids.map((each) => `"${each}"`).join(' or ')}.`;
    report(scope, 'openapi', { path: [...path, 'operation'] }, message);
  }
  return undefined;
}
