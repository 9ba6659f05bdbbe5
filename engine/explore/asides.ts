import type { SourceMap } from '../compiler/source-map.ts';
import type { Target } from '../coverage/reach.ts';
import type { Program } from '../runtime/index.ts';
import { callsIn } from '../scenario/calls.ts';

/** Logging, remote text and chat cannot stand in a visitor's way, so made-up visits do without them. */
export function withoutAsides(program: Program): Program {
  const { logging, text, shell, ...rest } = program;
  return (logging ?? text ?? shell?.chat)
    ? { ...rest, ...(shell && { shell: { ...shell, chat: undefined } }) }
    : program;
}

function nodesIn(root: object): Set<unknown> {
  const nodes = new Set<unknown>([root]);
  for (const node of nodes) {
    for (const inner of Object.values(node as object))
      if (typeof inner === 'object' && inner !== null) nodes.add(inner);
  }
  return nodes;
}

/** The targets that are left in a program without its asides. */
export function targetsLeft(targets: readonly Target[], whole: Program, { calls }: SourceMap): Target[] {
  const explored = withoutAsides(whole);
  if (explored === whole) return [...targets];
  const [before, after] = [nodesIn(whole), nodesIn(explored)];
  const made = new Set(callsIn(explored).map(({ call }) => call.id));
  return targets.filter(({ kind, needs, position }) => {
    if (needs) return needs.condition.uses.some((use) => after.has(use) || !before.has(use));
    return kind !== 'call' || calls.some((call) => call.position === position && call.ids.some((id) => made.has(id)));
  });
}
