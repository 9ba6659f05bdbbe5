import type { Block } from '../../runtime/program/blocks.ts';
import type { Step } from '../../runtime/program/program.ts';
import { count } from '../model/model.ts';
import type { BlockNode, StepNode } from '../model/nodes.ts';
import { collecting, deciding, type Scope } from '../model/scope.ts';
import { expression, listing, text, texts, whenOf } from '../resolve/sites.ts';
import { compileActions } from './actions.ts';
import { compileContent } from './content.ts';
import { compileField } from './fields.ts';
import type { Limits } from './limits.ts';

/** What compiling blocks adds to, besides the model. */
export interface Output {
  limits: Limits;
  /** In the order in which they are completed: a screen comes after its sections. */
  steps: Map<StepNode, Step>;
}

/** Its `mentions`, `sends` and `wipes` are left empty: they depend on every other step. */
export function compileStep<Rest extends object>(node: StepNode, rest: Rest, output: Output): Step & Rest {
  const { source, path } = node;
  const scope = { ...node.scope, block: node.block };
  const submitting = { ...collecting(scope, node.submitReads), submitOf: node, validated: node };
  const watching = deciding(scope, node.watchReads);
  const step: Step & Rest = {
    ...rest,
    step: node.id,
    title: text(source.title, [...path, 'title'], scope),
    ...texts(source, ['submitLabel'], path, scope),
    blocks: compileBlocks(node.blocks, {}, output),
    onEnter: compileActions(source.onEnter, [...path, 'onEnter'], scope),
    submit: compileActions(source.submit, [...path, 'submit'], submitting),
    mentions: [],
    watch: (source.watch ?? []).map((watched, index) => expression(watched, [...path, 'watch', index], watching).expr),
    sends: [],
    wipes: [],
  };
  output.steps.set(node, step);
  return step;
}

export function compileBlocks(nodes: BlockNode[], locals: Scope['locals'], output: Output): Block[] {
  return nodes.flatMap((node): Block[] => {
    const { source, path } = node;
    const outer = { ...node.scope, locals, block: node.parent };
    const each = 'each' in source ? source.each : undefined;
    const list = each === undefined ? undefined : listing(each, [...path, 'each'], deciding(outer));
    const scope = list?.inside(outer) ?? outer;
    node.when = whenOf(source, path, deciding(scope));
    const block = compileBlock(node, { ...scope, block: node }, output);
    if (!block) return [];
    if (node.when) block.when = node.when.expr;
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
  const id = nextId(scope);
  switch (source.type) {
    case 'section':
      return section && compileStep(section, { type: source.type, id }, output);
    case 'sections': {
      const blocks = inside().filter((block) => block.type === 'section');
      return { type: 'sections', id, ...(source.free && { free: true }), blocks };
    }
    case 'part':
      return { type: 'group', id, layout: 'stack', blocks: inside() };
    case 'group':
      return {
        type: 'group',
        id,
        ...texts(source, ['title'], path, scope),
        layout: source.layout ?? 'stack',
        blocks: inside(),
      };
    case 'card':
      return { type: 'card', id, ...texts(source, ['title'], path, scope), blocks: inside() };
    default:
      return 'name' in source ? undefined : compileContent(source, id, path, scope);
  }
}
