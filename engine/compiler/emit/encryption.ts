import { describeType, isAssignable, objectOf } from '../../expression/types.ts';
import type { Call } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { Scope, Site } from '../model/scope.ts';
import { data } from '../resolve/data.ts';
import { secretsOf } from './mentions.ts';

/** A bot check's proof is sensitive only in that it must not be kept. */
const readsSecret = (site: Site): boolean =>
  site.reads.flatMap(secretsOf).some(({ source }) => source.type !== 'botCheck');

function secretPaths(site: Site): string[][] {
  if (!readsSecret(site)) return [];
  if (!site.members) return [[]];
  return [...site.members].flatMap(([key, inner]) => secretPaths(inner).map((rest) => [String(key), ...rest]));
}

export function compileEncryption(
  source: string,
  path: Path,
  request: { body: Site | undefined; headers: Map<string, Site> },
  scope: Scope,
): NonNullable<Call['encryption']> {
  // The key is no part of what a step sends: a new one must not make the step incomplete.
  const key = data(source, path, { ...scope, collectors: [] });
  if (!isAssignable(key.type, objectOf({})) && key.type.kind !== 'object') {
    report(scope, 'type-mismatch', { path }, `This needs a public key as a JWK, not ${describeType(key.type)}.`);
  }
  for (const header of [...request.headers.values()].filter(readsSecret)) {
    const message = 'Only the body is encrypted, so this sensitive answer would go in the clear. Move it to the body.';
    report(scope, 'call-settings', { path: header.path }, message);
  }
  return { key: key.expr, paths: request.body ? secretPaths(request.body) : [] };
}
