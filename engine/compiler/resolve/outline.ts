import type * as Format from '../../../schemas/types.ts';
import type { Path } from '../finding.ts';
import { type Model, register, uniqueId } from '../model/model.ts';
import type { BlockNode, FieldNode, ScreenNode, StepNode } from '../model/nodes.ts';
import { type Scope, topScope } from '../model/scope.ts';
import { addField, createSlot, joinNames } from '../model/slots.ts';
import { checkDepth, spend } from './expansion.ts';
import { constantName, usePart } from './parts.ts';

/** What a list of blocks lies in. */
export interface Holder {
  step: StepNode;
  parent: BlockNode | undefined;
  depth: number;
}

export function createStep(
  name: string,
  path: Path,
  source: StepNode['source'],
  screen: ScreenNode,
  scope: Scope,
): StepNode {
  const qualified = joinNames(scope.use?.qualifier ?? '', name);
  const id = uniqueId(scope.model, 'step', qualified);
  const lists = { blocks: [], fields: [], sections: [], submitReads: [], mentioned: [], watchReads: [] };
  return { id, name, qualified, path, source, scope, screen, ...lists };
}

/** Expands every screen's blocks and parts, so that each name is known before any expression is compiled. */
export function outlineScreens(model: Model): StepNode[] {
  const steps = Array.from(model.screens.values(), (screen) =>
    createStep(screen.id, screen.path, screen.source, screen, { ...topScope(model), screen }),
  );
  for (const step of steps) register(model.steps, step);
  for (const step of steps) {
    step.blocks = outlineBlocks(step.source.blocks ?? [], step.path, step.scope, { step, parent: undefined, depth: 0 });
  }
  return steps;
}

/** `path` is that of the object that holds the blocks. */
export function outlineBlocks(blocks: BlockNode['source'][], path: Path, scope: Scope, holder: Holder): BlockNode[] {
  return blocks.map((source, index) => {
    const node: BlockNode = { source, path: [...path, 'blocks', index], scope, parent: holder.parent, children: [] };
    spend(scope, node.path);
    checkDepth(holder.depth, node.path);
    scope.model.blocks.push(node);
    node.children = outlineInside(node, { ...holder, parent: node, depth: holder.depth + 1 });
    return node;
  });
}

function outlineInside(node: BlockNode, holder: Holder): BlockNode[] {
  const { source, path, scope } = node;
  if (source.type === 'part') {
    const inside = usePart(source, path, scope);
    if (inside?.use) return outlineBlocks(inside.use.source.blocks, ['parts', inside.use.id], inside, holder);
    noteLoss(scope);
    return [];
  }
  if (source.type === 'section') {
    const name = constantName(source.id, [...path, 'id'], scope, 'id') ?? '';
    const step = { ...createStep(name, path, source, holder.step.screen, scope), block: node };
    node.section = step;
    holder.step.sections.push(step);
    register(scope.model.steps, step);
    scope.use?.sections.set(name, step);
    return (step.blocks = outlineBlocks(source.blocks, path, scope, { ...holder, step }));
  }
  if (!('name' in source)) return 'blocks' in source ? outlineBlocks(source.blocks, path, scope, holder) : [];
  const field = outlineField(source, node, holder.step);
  if (source.type !== 'repeat') return [];
  field.row = createSlot(field.fullName);
  return outlineBlocks(source.blocks, path, { ...scope, base: { root: field.row, repeat: field, path: [] } }, holder);
}

function outlineField(source: Format.Field, block: BlockNode, step: StepNode): FieldNode {
  const { model, base } = block.scope;
  const written = constantName(source.name, [...block.path, 'name'], block.scope, 'name');
  const name = [...base.path, ...(written ?? '').split('.')];
  const fullName = joinNames(base.root.fullName, ...name);
  const field: FieldNode = {
    id: uniqueId(model, 'field', fullName),
    fullName,
    name,
    source,
    block,
    screen: step.screen,
    isSensitive: 'sensitive' in source && source.sensitive === true,
    valueReads: [],
    searchReads: [],
    validityReads: [],
    options: [],
    constants: {},
  };
  block.field = field;
  step.fields.push(field);
  model.fields.push(field);
  if (written === undefined) noteLoss(block.scope);
  else addField(base.root, field);
  return field;
}

/** A part that nothing uses may lack its params without being at fault, and adds no names to the journey. */
function noteLoss({ model, screen }: Scope): void {
  if (screen && model.screens.get(screen.id) === screen) model.gaps.loseBlocks();
}
