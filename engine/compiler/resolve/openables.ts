import type { FieldName, Openable } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { OpenableNode } from '../model/nodes.ts';
import { blockAround, nameOf } from '../model/places.ts';
import { quiet, type Scope } from '../model/scope.ts';
import { findField } from './answers.ts';
import { findOpenable } from './ids.ts';
import { constantText } from './sites.ts';

/** What an `open` or a `close` names; `undefined`, once reported, if that is not exactly one thing. */
export function namedOpenable(written: string, path: Path, scope: Scope): Openable | undefined {
  const id = constantText(written, path, scope);
  if (id === undefined) return undefined;
  const found = findOpenable(id, scope);
  if ('nodes' in found) {
    const node = onlyOne(found.nodes, path, scope);
    return node && (node.block ? { block: node.id } : { dialog: node.id });
  }
  const message = scope.model.screens.has(id) ? `"${id}" is a screen. To move there, write "go".` : found.message;
  if (message !== undefined) report(scope, 'unknown-name', { path }, message);
  return undefined;
}

/** The field, or else the `details`, that the `focus` of a step's rule names. */
export function namedFocus(written: string, path: Path, scope: Scope): FieldName | { block: string } | undefined {
  const name = constantText(written, path, scope);
  if (name === undefined) return undefined;
  const isOwnDetails = ({ block }: OpenableNode): boolean =>
    block?.source.type === 'details' && block.scope.screen === scope.screen;
  const found = findField(name, path, quiet(scope)) ? undefined : findOpenable(name, scope);
  if (!found || 'message' in found) {
    const others = scope.model.openables.all.filter(isOwnDetails).map(({ qualified }) => qualified);
    return findField(name, path, scope, others);
  }
  if (!isOwnDetails(found.nodes[0])) {
    report(scope, 'unknown-name', { path }, `"${name}" is not a field or a details block of ${nameOf(scope.screen)}.`);
    return undefined;
  }
  const node = onlyOne(found.nodes, path, scope);
  return node && { block: node.id };
}

function onlyOne(nodes: [OpenableNode, ...OpenableNode[]], path: Path, scope: Scope): OpenableNode | undefined {
  const [node] = nodes;
  const twin = nodes.find((other) => other.block && other.scope.screen !== node.scope.screen);
  if (node.block && twin && !scope.isLoose) {
    const places = `${nameOf(node.scope.screen)} and ${nameOf(twin.scope.screen)}`;
    report(scope, 'unknown-name', { path }, `Both ${places} have a block "${node.name}". Give each its own id.`);
    return undefined;
  }
  if (blockAround(node.block, ({ source }) => source.type === 'repeat' || 'each' in source)) {
    const message = `"${node.name}" is shown once for each row or entry, so this cannot tell which is meant. Move it out of the repeat or "each".`;
    report(scope, 'unknown-name', { path }, message);
    return undefined;
  }
  return node;
}
