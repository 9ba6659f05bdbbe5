import { TEXT } from '../../expression/types.ts';
import type { Block } from '../../runtime/program/blocks.ts';
import type { Step } from '../../runtime/program/program.ts';
import { count } from '../model/model.ts';
import type { BlockNode, StepNode } from '../model/nodes.ts';
import { deciding, type Scope, vary } from '../model/scope.ts';
import { data } from '../resolve/data.ts';
import { listing, text, texts, whenOf } from '../resolve/sites.ts';
import { compileContent } from './content.ts';
import { compileCustom } from './custom.ts';
import { compileDetails, compilePanel } from './disclosures.ts';
import { compileField } from './fields.ts';
import type { Limits } from './limits.ts';
import { iconOf, styleOf } from './looks.ts';
import { compileRich } from './markdown.ts';
import { stepOf } from './steps.ts';

/** What compiling blocks adds to, besides the model. */
export interface Output {
  limits: Limits;
  /** In the order in which they are completed: a screen comes after its sections. */
  steps: Map<StepNode, Step>;
}

export function compileStep<Rest extends object>(node: StepNode, rest: Rest, output: Output): Step & Rest {
  const step = { ...rest, ...stepOf(node, () => compileBlocks(node.blocks, {}, output)) };
  output.steps.set(node, step);
  return step;
}

export function compileBlocks(nodes: BlockNode[], locals: Scope['locals'], output: Output): Block[] {
  return nodes.flatMap((node): Block[] => {
    const { source, path } = node;
    const outer = vary(node.scope, { locals, block: node.parent });
    const each = 'each' in source ? source.each : undefined;
    const list = each === undefined ? undefined : listing(each, [...path, 'each'], deciding(outer));
    const scope = list?.inside(outer) ?? outer;
    node.when = whenOf(source, path, deciding(scope));
    const block = compileBlock(node, vary(scope, { block: node }), output);
    if (!block) return [];
    if (node.when) block.when = node.when.expr;
    Object.assign(block, styleOf(source, path, scope));
    return [list ? { type: 'each', id: nextId(scope), from: list.expr, blocks: [block] } : block];
  });
}

function nextId({ model, screen }: Scope): string {
  const prefix = `${screen?.id ?? ''}:`;
  return `${prefix}${count(model, prefix)}`;
}

function compileBlock(node: BlockNode, scope: Scope, output: Output): Block | undefined {
  const { source, path, field, section } = node;
  const inside = (): Block[] => compileBlocks(node.children, scope.locals, output);
  if (field) {
    const compiled = compileField(field, inside(), scope);
    const limits = output.limits.indexOf(field);
    return compiled && limits !== undefined ? { ...compiled, limits } : compiled;
  }
  const id = node.openable?.id ?? nextId(scope);
  switch (source.type) {
    case 'section':
      return section && compileStep(section, { type: source.type, id }, output);
    case 'sections': {
      const blocks = inside().filter((block) => block.type === 'section');
      return { type: 'sections', id, ...(source.free && { free: true }), blocks };
    }
    case 'part':
      return { type: 'group', id, layout: 'stack', blocks: inside() };
    case 'custom':
      return { type: 'group', id, layout: 'stack', custom: compileCustom(source, path, scope), blocks: inside() };
    case 'group':
      return {
        type: 'group',
        id,
        ...texts(source, ['title'], path, scope),
        layout: source.layout ?? 'stack',
        blocks: inside(),
      };
    case 'card':
      return {
        type: 'card',
        id,
        ...texts(source, ['title'], path, scope),
        ...iconOf(source, path, scope),
        blocks: inside(),
      };
    case 'grid': {
      const hint = source.hint !== undefined && { hint: compileRich(source.hint, [...path, 'hint'], scope, 'blocks') };
      return { type: 'grid', id, label: text(source.label, [...path, 'label'], scope), ...hint, blocks: inside() };
    }
    case 'details':
      return { id, ...compileDetails(source, path, scope), blocks: inside() };
    case 'panel': {
      const body = compileBlocks(node.children.slice(0, source.blocks.length), scope.locals, output);
      const footer = compileBlocks(node.children.slice(source.blocks.length), scope.locals, output);
      return { id, ...compilePanel(source, path, scope), blocks: [...body, ...footer], footerFrom: body.length };
    }
    case 'countdown': {
      const until = data(source.until, [...path, 'until'], scope, TEXT).expr;
      return { type: 'countdown', id, until, label: text(source.label, [...path, 'label'], scope), blocks: inside() };
    }
    default:
      return 'name' in source ? undefined : compileContent(source, id, path, scope);
  }
}
