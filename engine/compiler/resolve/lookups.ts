import { TEXT } from '../../expression/types.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { CallNode, FieldNode } from '../model/nodes.ts';
import { type Scope, withLocals } from '../model/scope.ts';
import { findCall } from './ids.ts';
import { constantText } from './sites.ts';

/** The call that a `call` key names; `undefined`, once reported, if there is none. */
export function namedCall(written: string, path: Path, scope: Scope): CallNode | undefined {
  const id = constantText(written, path, scope);
  if (id === undefined) return undefined;
  const found = findCall([id], scope);
  if ('nodes' in found && !found.nodes[0].isBuiltIn) return found.nodes[0];
  const message = 'nodes' in found ? `"${id}" is an action of its own, and not a call.` : found.message;
  if (message !== undefined) report(scope, 'unknown-name', { path }, message);
  return undefined;
}

export function searchOf({ source, block }: FieldNode, scope: Scope): CallNode | undefined {
  return source.type === 'lookup' ? namedCall(source.call, [...block.path, 'call'], scope) : undefined;
}

/** The scope of a lookup's options and `freeText`. */
export function searching(field: FieldNode, call: CallNode | undefined, scope: Scope): Scope {
  return { ...withLocals(scope, { query: { type: TEXT } }), lookup: { field, call } };
}
