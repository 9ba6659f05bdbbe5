import type { Read } from '../../expression/ast.ts';
import { withoutSensitiveColumns } from '../../runtime/program/columns.ts';
import type { FieldNode, ValueNode } from '../model/nodes.ts';
import type { Use } from '../model/scope.ts';
import { fieldsOf } from '../model/slots.ts';

/** The sensitive fields whose answers a read gives. */
export function secretsOf({ target }: Use): FieldNode[] {
  if (target.kind === 'secret') return [target.field];
  return target.kind === 'answer' ? fieldsOf(target.slots).filter((field) => field.isSensitive) : [];
}

/** The reads of answers and results among these and behind the values among them, without sensitive ones. */
export function mentionedBy(reads: readonly Use[]): Use[] {
  const mentioned: Use[] = [];
  const seen = new Set<ValueNode>();
  const waiting = reads.toReversed();
  for (let use = waiting.pop(); use; use = waiting.pop()) {
    const { target } = use;
    if (target.kind === 'value' && !seen.has(target.value)) {
      seen.add(target.value);
      for (const inner of target.value.reads.toReversed()) waiting.push(inner);
    } else if (target.kind === 'result' || (target.kind === 'answer' && secretsOf(use).length === 0)) {
      mentioned.push(use);
    }
  }
  return mentioned;
}

export function distinctReads(uses: readonly Use[]): Read[] {
  const reads = new Map<string, Read>();
  for (const { expr } of uses) {
    if (expr.op !== 'read') continue;
    const read = withoutSensitiveColumns(expr);
    reads.set(JSON.stringify(read), read);
  }
  return [...reads.values()];
}
