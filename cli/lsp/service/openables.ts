import type { OpenableNode } from '../../../engine/compiler/model/nodes.ts';
import { type Scope, usesFrom } from '../../../engine/compiler/model/scope.ts';
import { findOpenable } from '../../../engine/compiler/resolve/ids.ts';
import { identified } from './ids.ts';
import { type Subject, textsOf } from './subjects.ts';

type Kind = 'dialog' | 'details' | 'panel';

const NOUNS = { dialog: 'a dialog', details: 'a details block', panel: 'a panel' };

function kindOf({ block }: OpenableNode): Kind {
  if (!block) return 'dialog';
  return block.source.type === 'panel' ? 'panel' : 'details';
}

function subjectFor(id: string, node: OpenableNode, { model }: Scope): Subject {
  const { block, path } = node;
  return identified(id, NOUNS[kindOf(node)], {
    notes: textsOf(block?.source ?? model.journey.dialogs?.[node.id], 'title', 'description'),
    places: [{ path: block ? [...block.path, 'id'] : path }],
  });
}

/** Within a part, its own go by their short ids. */
function namedIn(scope: Scope): [id: string, node: OpenableNode][] {
  const uses = [...usesFrom(scope.writtenIn), ...usesFrom(scope.use)];
  const ids = scope.model.openables.all.map(({ name, qualified, scope: { use } }) =>
    use && uses.includes(use) ? name : qualified,
  );
  return [...new Set(ids)].flatMap((id) => {
    const found = findOpenable(id, scope);
    return 'nodes' in found ? [[id, found.nodes[0]]] : [];
  });
}

function openablesIn(scope: Scope, isWanted: (node: OpenableNode) => boolean): Subject[] {
  return namedIn(scope).flatMap(([id, node]) => (isWanted(node) ? [subjectFor(id, node, scope)] : []));
}

export const everyOpenable = (scope: Scope): Subject[] => openablesIn(scope, () => true);

export const dialogsIn = (scope: Scope): Subject[] => openablesIn(scope, (node) => kindOf(node) === 'dialog');

/** Those on the screen or dialog of the scope. */
export const detailsIn = (scope: Scope): Subject[] =>
  openablesIn(scope, (node) => kindOf(node) === 'details' && node.scope.screen === scope.screen);
