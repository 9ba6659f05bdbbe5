import type { Journey } from '../../schemas/types.ts';
import type { Block } from '../runtime/program/blocks.ts';
import type { Program } from '../runtime/program/program.ts';
import type { Path } from './finding.ts';
import { gapsOf } from './model/gaps.ts';
import type { BlockNode, PartUse } from './model/nodes.ts';
import type { Scope } from './model/scope.ts';
import { createModel } from './resolve/create-model.ts';
import { resolveFlow } from './resolve/flow.ts';
import { outlineJourney } from './resolve/outline.ts';

/** The use of a part that something in a program came from. */
export interface Origin {
  part: string;
  /** The same for every use of one written block or call. */
  written: string;
  screen: string;
  /** What `here` stands for; empty for `answers` itself. */
  name: string;
}

/** By the ids in the program. What is not in a part has no entry. */
export interface Origins {
  blocks: Map<string, Origin>;
  calls: Map<string, Origin>;
  /** The part that each of these groups is a use of. */
  uses: Map<string, string>;
}

function originOf(use: PartUse, path: Path, { screen }: Scope): Origin {
  const name = [use.here.root.fullName, ...use.here.path].filter((segment) => segment !== '').join('.');
  return { part: use.id, written: path.join('/'), screen: screen?.id ?? '', name };
}

/** Traces a program back to the parts that were expanded into it. `journey` must be the one that it was compiled from. */
export function originsOf(journey: Journey, program: Program): Origins {
  const model = createModel(journey, gapsOf([]));
  resolveFlow(model);
  const { screens, dialogs, shell } = outlineJourney(model);
  const parts = new Map(model.uses.map(({ path, id }) => [path, id]));
  const origins: Origins = { blocks: new Map(), calls: new Map(), uses: new Map() };

  function trace(node: BlockNode | undefined, block: Block): void {
    if (!node) return;
    const { path, scope, children } = node;
    const part = block.type === 'group' ? parts.get(path) : undefined;
    if (part !== undefined) origins.uses.set(block.id, part);
    if (scope.use) origins.blocks.set(block.id, originOf(scope.use, path, scope));
    if ('blocks' in block)
      block.blocks.forEach((inner, at) => trace(block.type === 'each' ? node : children[at], inner));
  }

  const steps = [...screens, ...dialogs];
  [...program.screens, ...(program.dialogs ?? [])].forEach(({ blocks }, order) =>
    blocks.forEach((block, at) => trace(steps[order]?.blocks[at], block)),
  );
  for (const [region, nodes] of shell) program.shell?.[region].forEach((block, at) => trace(nodes[at], block));
  for (const { id, path, scope } of model.calls.all)
    if (scope.use) origins.calls.set(id, originOf(scope.use, path, scope));
  return origins;
}
