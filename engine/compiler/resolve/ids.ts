import { suggest } from '../../expression/index.ts';
import type { Register } from '../model/model.ts';
import type { CallNode, OpenableNode, PartUse, StepNode } from '../model/nodes.ts';
import { repeatsAround, type Scope, usesFrom } from '../model/scope.ts';
import { noteBound } from '../model/sharing.ts';
import { leadsTo } from './flow.ts';

/** `used` is how many of the segments make up the id. Without a `message`, the fault has been reported elsewhere. */
export type Found<Node> = { nodes: [Node, ...Node[]]; used: number } | { message: string | undefined; used: number };

interface Kind<Node> {
  noun: string;
  register: Register<Node>;
  ownOf: (use: PartUse) => Map<string, Node>;
}

/** The call whose id the segments begin with. */
export function findCall(segments: readonly string[], scope: Scope): Found<CallNode> {
  const found = find(segments, scope, { noun: 'call', register: scope.model.calls, ownOf: (use) => use.calls });
  if ('message' in found) return found;
  const [call] = found.nodes;
  const { repeat } = call.scope.base;
  if (found.nodes.some((other) => other.id !== call.id)) {
    const message = `Several uses of a part have a call "${call.name}". Give each use its own "name".`;
    return { message, used: found.used };
  }
  if (repeat && !scope.isLoose && !repeatsAround(scope).includes(repeat)) {
    const message = `Each row of "${repeat.fullName}" has its own call "${call.name}", which only that row can use.`;
    return { message, used: found.used };
  }
  return found;
}

/** The step whose id the segments begin with. There are several when uses of a part on other screens share a name. */
export function findStep(segments: readonly string[], scope: Scope): Found<StepNode> {
  const noun = scope.model.journey.dialogs ? 'screen, section or dialog' : 'screen or section';
  return find(segments, scope, { noun, register: scope.model.steps, ownOf: (use) => use.sections });
}

/** There are several when blocks on other screens share an id. */
export function findOpenable(id: string, scope: Scope): Found<OpenableNode> {
  const noun = 'dialog, details or panel';
  return find([id], scope, { noun, register: scope.model.openables, ownOf: (use) => use.openables });
}

function find<Node extends CallNode | StepNode | OpenableNode>(
  segments: readonly string[],
  scope: Scope,
  kind: Kind<Node>,
): Found<Node> {
  const [first = ''] = segments;
  const nearby = findIn([...usesFrom(scope.writtenIn), undefined], segments, scope, kind);
  if (nearby) return nearby;
  noteBound(scope);
  const uses = usesFrom(scope.use);
  const running = findIn(uses, segments, scope, kind);
  if (running) return running;
  const bare = kind.register.bare.get(first) ?? [];
  const ids = [...new Set(bare.map((node) => node.qualified))];
  const [node, ...others] = nearest(bare, scope);
  if (node && (ids.length === 1 || scope.isLoose)) return { nodes: [node, ...others], used: 1 };
  if (node) {
    const choices = ids.slice(0, 4).map((id) => `"${id}"`);
    return { message: `More than one ${kind.noun} is called "${first}". Write ${choices.join(' or ')}.`, used: 1 };
  }
  return explainUnknown(segments, scope, kind, uses);
}

/** Looks in each of these uses in turn. `undefined` stands for the journey's top. */
function findIn<Node extends CallNode | StepNode | OpenableNode>(
  uses: (PartUse | undefined)[],
  segments: readonly string[],
  scope: Scope,
  kind: Kind<Node>,
): Found<Node> | undefined {
  for (const use of uses) {
    for (let used = segments.length; used > 0; used--) {
      const id = segments.slice(0, used).join('.');
      const own = use && kind.ownOf(use).get(id);
      const nodes = own ? [own] : kind.register.qualified.get(use ? `${use.qualifier}.${id}` : id);
      if (!nodes) continue;
      const [node, ...others] = nearest(nodes, scope);
      if (node) return { nodes: [node, ...others], used };
    }
  }
  return undefined;
}

/** Of things with one id, those on this screen, or else those that are not on a later one. */
function nearest<Node extends { scope: Scope }>(nodes: Node[], { screen }: Scope): Node[] {
  if (nodes.length < 2 || !screen) return nodes;
  const own = nodes.filter((node) => node.scope.screen === screen);
  const earlier = nodes.filter((node) => node.scope.screen && !leadsTo(screen, node.scope.screen));
  return [own, earlier].find((some) => some.length > 0) ?? nodes;
}

function explainUnknown<Node>(
  segments: readonly string[],
  { model }: Scope,
  kind: Kind<Node>,
  uses: PartUse[],
): Found<never> {
  const ids = [...kind.register.qualified.keys()];
  let used = 1;
  const isQualifier = (text: string): boolean => ids.some((id) => id.startsWith(`${text}.`));
  while (used < segments.length && isQualifier(segments.slice(0, used).join('.'))) used++;
  const written = segments.slice(0, used).join('.');
  if (model.gaps.hasLostBlocks() || model.gaps.mayDefine(segments[used - 1] ?? '')) return { message: undefined, used };
  const own = uses.flatMap((use) => [...kind.ownOf(use).keys()]);
  const fix =
    suggest(written, [...own, ...ids, ...kind.register.bare.keys()]) || suggest(segments.slice(0, 2).join('.'), ids);
  return { message: `There is no ${kind.noun} "${written}".${fix}`, used };
}
