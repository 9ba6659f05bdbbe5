import type * as Format from '../../../schemas/types.ts';
import { SHELL_REGIONS, type ShellRegion } from '../../runtime/program/program.ts';
import type { Path } from '../finding.ts';
import { type Model, register, uniqueId } from '../model/model.ts';
import type { BlockNode, FieldNode, ScreenNode, StepNode } from '../model/nodes.ts';
import { type Scope, shellScope, topScope } from '../model/scope.ts';
import { addField, createSlot, joinNames } from '../model/slots.ts';
import { checkDepth, spend } from './expansion.ts';
import { createScreen } from './flow.ts';
import { rowFields } from './grid.ts';
import { constantName, usePart } from './parts.ts';

/** What a list of blocks lies in. */
export interface Holder {
  step: StepNode;
  parent: BlockNode | undefined;
  depth: number;
  /** In a grid: its name, which those of its rows go under. */
  prefix?: string[];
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
  const lists = { blocks: [], fields: [], sections: [], submitReads: [], mentioned: [], watchReads: [], ruleReads: [] };
  return { id, name, qualified, path, source, scope, screen, ...lists };
}

/** A journey's blocks, with its parts expanded. */
export interface Outlined {
  screens: StepNode[];
  dialogs: (StepNode & { source: Format.Dialog })[];
  shell: Map<ShellRegion, BlockNode[]>;
}

/** Expands all blocks and parts, so that each name is known before any expression is compiled. */
export function outlineJourney(model: Model): Outlined {
  const screens = Array.from(model.screens.values(), (screen) =>
    createStep(screen.id, screen.path, screen.source, screen, { ...topScope(model), screen }),
  );
  const dialogs = Object.entries(model.journey.dialogs ?? {}).map(([id, source]) => {
    const path = ['dialogs', id];
    const screen = createScreen(id, path, { title: source.title }, 'dialog');
    const scope = { ...topScope(model), screen };
    register(model.openables, { id, name: id, qualified: id, path, scope });
    return { ...createStep(id, path, source, screen, scope), source };
  });
  const steps = [...screens, ...dialogs];
  for (const step of steps) register(model.steps, step);
  for (const step of steps) {
    step.blocks = outlineBlocks(step.source.blocks ?? [], [...step.path, 'blocks'], step.scope, {
      step,
      parent: undefined,
      depth: 0,
    });
  }
  return { screens, dialogs, shell: outlineShell(model) };
}

function outlineShell(model: Model): Outlined['shell'] {
  const { shell, journey } = model;
  const scope = shellScope(model);
  // No step owns the shell's blocks. This one has an id that no other can have, and is not registered.
  const holder = { step: createStep(':shell', shell.path, shell.source, shell, scope), parent: undefined, depth: 0 };
  return new Map(
    SHELL_REGIONS.map((region) => [
      region,
      outlineBlocks(journey.shell?.[region] ?? [], ['shell', region], scope, holder),
    ]),
  );
}

/** `path` is that of the list. */
export function outlineBlocks(blocks: BlockNode['source'][], path: Path, scope: Scope, holder: Holder): BlockNode[] {
  return blocks.map((source, index) => {
    const node: BlockNode = { source, path: [...path, index], scope, parent: holder.parent, children: [] };
    spend(scope, node.path);
    checkDepth(holder.depth, node.path);
    scope.model.blocks.push(node);
    node.children = outlineInside(node, { ...holder, parent: node, depth: holder.depth + 1 });
    return node;
  });
}

function outlineInside(node: BlockNode, holder: Holder): BlockNode[] {
  const { source, path, scope } = node;
  const list = [...path, 'blocks'];
  if (source.type === 'part') {
    const inside = usePart(source, path, scope);
    if (inside?.use) return outlineBlocks(inside.use.source.blocks, ['parts', inside.use.id, 'blocks'], inside, holder);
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
    return (step.blocks = outlineBlocks(source.blocks, list, scope, { ...holder, step }));
  }
  if ((source.type === 'details' || source.type === 'panel') && source.id !== undefined)
    outlineOpenable(source.id, node);
  if (source.type === 'panel') {
    const body = outlineBlocks(source.blocks, list, scope, holder);
    return [...body, ...outlineBlocks(source.footer ?? [], [...path, 'footer'], scope, holder)];
  }
  if (source.type === 'grid') return outlineGrid(source, node, holder);
  if (!('name' in source)) return 'blocks' in source ? outlineBlocks(source.blocks ?? [], list, scope, holder) : [];
  const field = outlineField(source, node, holder);
  if (source.type !== 'repeat') return [];
  field.row = createSlot(field.fullName);
  return outlineBlocks(source.blocks, list, { ...scope, base: { root: field.row, repeat: field, path: [] } }, holder);
}

function outlineGrid(source: Format.GridBlock, { path, scope }: BlockNode, holder: Holder): BlockNode[] {
  const name = constantName(source.name, [...path, 'name'], scope, 'name');
  if (name === undefined) {
    noteLoss(scope);
    return [];
  }
  return outlineBlocks(rowFields(source), [...path, 'rows'], scope, { ...holder, prefix: name.split('.') });
}

function outlineOpenable(written: string, block: BlockNode): void {
  const { path, scope } = block;
  const name = constantName(written, [...path, 'id'], scope, 'dashed id');
  if (name === undefined) return noteLoss(scope);
  const qualified = joinNames(scope.use?.qualifier ?? '', name);
  const id = uniqueId(scope.model, 'block', `${scope.screen?.id ?? ''}:${qualified}`);
  block.openable = { id, name, qualified, path, scope, block };
  register(scope.model.openables, block.openable);
  scope.use?.openables.set(name, block.openable);
}

function outlineField(source: Format.Field, block: BlockNode, { step, prefix = [] }: Holder): FieldNode {
  const { model, base } = block.scope;
  const written = constantName(source.name, [...block.path, 'name'], block.scope, 'name');
  const name = [...base.path, ...prefix, ...(written ?? '').split('.')];
  const fullName = joinNames(base.root.fullName, ...name);
  const field: FieldNode = {
    id: uniqueId(model, 'field', fullName),
    fullName,
    name,
    source,
    block,
    screen: step.screen,
    isSensitive: source.type === 'botCheck' || ('sensitive' in source && source.sensitive === true),
    isOptional: 'requiredWhen' in source || ('optional' in source && source.optional === true),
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
  if (screen && (screen.kind !== 'screen' || model.screens.get(screen.id) === screen)) model.gaps.loseBlocks();
}
