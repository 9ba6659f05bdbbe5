import type { Path } from '../../../engine/compiler/finding.ts';
import type { Model } from '../../../engine/compiler/model/model.ts';
import type { BlockNode } from '../../../engine/compiler/model/nodes.ts';
import type { Program } from '../../../engine/runtime/index.ts';
import type { Block } from '../../../engine/runtime/program/blocks.ts';
import { SHELL_REGIONS } from '../../../engine/runtime/program/program.ts';

/** By the id of each of a program's blocks: where it is written. A sound journey has one block for each node. */
export function blockPathsOf(program: Program, model: Model): Record<string, Path> {
  const paths = new Map<string, Path>();

  function pair(blocks: readonly Block[], nodes: readonly BlockNode[]): void {
    for (const [index, block] of blocks.entries()) {
      const node = nodes[index];
      if (!node) return;
      paths.set(block.id, node.path);
      if ('blocks' in block) pair(block.blocks, block.type === 'each' ? [node] : node.children);
    }
  }
  for (const { step, blocks } of [...program.screens, ...(program.dialogs ?? [])]) {
    pair(blocks, model.steps.all.find(({ id }) => id === step)?.blocks ?? []);
  }
  for (const region of SHELL_REGIONS) {
    const nodes = model.blocks.filter(({ parent, path }) => !parent && path[0] === 'shell' && path[1] === region);
    pair(program.shell?.[region] ?? [], nodes);
  }
  return Object.fromEntries(paths);
}
