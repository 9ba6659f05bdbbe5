import { answerTiming, progressTiming } from '../../../engine/compiler/analysis/timing.ts';
import type { Path } from '../../../engine/compiler/finding.ts';
import type { Model } from '../../../engine/compiler/model/model.ts';
import type { BlockNode, FieldNode } from '../../../engine/compiler/model/nodes.ts';
import { quiet, type Scope, type Use, usesFrom } from '../../../engine/compiler/model/scope.ts';
import { isTextual, type Type } from '../../../engine/expression/types/type.ts';
import { siteFor } from '../../lsp/service/expression/meaning.ts';
import { optionsIn } from '../../lsp/service/subjects.ts';
import { isSamePath, startsWith } from './places.ts';

/** Something that a condition can test. */
export interface Readable {
  /** As it is written in an expression. */
  source: string;
  label: string;
  /** Where it comes from, such as a screen's title. */
  group: string;
  kind: 'boolean' | 'number' | 'text' | 'date' | 'list';
  options: { value: string | number; label: string }[];
}

/** One of the places that a piece of JSON stands for. A part's blocks have one for each use. */
interface Site {
  scope: Scope;
  /** The index, among all the journey's blocks, of the first that comes at or after the place. */
  position: number;
}

/** What may decide whether the block at a path is shown, or a branch there is taken. The block need not exist yet. */
export function readablesAt(model: Model, path: Path): Readable[] {
  const [first = [], ...others] = sitesAt(model, path).map((site) => readablesIn(site, model));
  return first.filter(({ source }) => others.every((list) => list.some((each) => each.source === source)));
}

function sitesAt({ blocks, steps }: Model, path: Path): Site[] {
  const sizeOf = (node: BlockNode): number => node.children.reduce((sum, child) => sum + sizeOf(child), 1);
  const at = (wanted: Path): BlockNode[] => blocks.filter((node) => isSamePath(node.path, wanted));
  const own = at(path).map((node) => ({ scope: node.scope, position: blocks.indexOf(node) }));
  if (own.length > 0) return own;
  const earlier = at([...path.slice(0, -1), Number(path.at(-1)) - 1]);
  if (earlier.length > 0)
    return earlier.map((node) => ({ scope: node.scope, position: blocks.indexOf(node) + sizeOf(node) }));
  const holders = at(path.slice(0, -2)).map((node) => ({ scope: node.scope, position: blocks.indexOf(node) }));
  if (holders.length > 0) return holders;
  return steps.all.filter((step) => startsWith(path, step.path)).map(({ scope }) => ({ scope, position: Infinity }));
}

function readablesIn({ scope, position }: Site, model: Model): Readable[] {
  const timings = [answerTiming(model), progressTiming(model)];
  const later = new Set(model.blocks.slice(position).filter((node) => node.scope.screen === scope.screen));
  const judged = new Map<Use['target'], boolean>();
  const isUnfit = ({ target }: Use): boolean => {
    if (!judged.has(target)) {
      judged.set(target, false);
      const fields = target.kind === 'answer' ? target.slots.flatMap((slot) => slot.fields) : [];
      const isOwn = fields.some(({ block, isSensitive }) => isSensitive || later.has(block));
      judged.set(target, isOwn || (target.kind === 'value' && target.value.reads.some(isUnfit)));
    }
    return judged.get(target) ?? false;
  };
  const isTooEarly = (use: Use): boolean =>
    timings.some((timing) => scope.screen && timing.isTooEarly(use, scope.screen));

  function offer(source: string, label: string, group: string, field?: FieldNode): Readable[] {
    const site = siteFor(source, quiet(scope));
    const kind = site && kindOf(site.type);
    if (!site || !kind || site.reads.some((use) => isUnfit(use) || isTooEarly(use))) return [];
    const options = optionsIn(site.type).map((value) => {
      const written = field?.options.find((option) => option.value === value)?.label;
      return {
        value,
        label: written?.op === 'literal' && typeof written.value === 'string' ? written.value : String(value),
      };
    });
    return [{ source, label, group, kind, options }];
  }

  // A dialog's answers are live only while it is open.
  const nearness = ({ screen }: FieldNode): number => (screen === scope.screen ? 2 : Number(screen.isMain));
  const fields = model.fields
    .filter(({ screen }) => screen.kind !== 'dialog' || screen === scope.screen)
    .sort((a, b) => nearness(b) - nearness(a));
  const flags = Object.entries(model.journey.config ?? {}).filter(([, value]) => typeof value === 'boolean');
  const all = [
    ...fields.flatMap((field) => {
      const source = field.row ? undefined : sourceFor(field, scope);
      const { label, screen, fullName } = field;
      const text = label?.op === 'literal' && typeof label.value === 'string' ? label.value : fullName;
      const title = screen.source.title.includes('{{') ? screen.id : screen.source.title;
      return source === undefined ? [] : offer(source, text, title, field);
    }),
    ...[...model.values.keys()].flatMap((id) => offer(`values.${id}`, id, 'Values')),
    ...flags.flatMap(([key]) => offer(`config.${key}`, key, 'Settings')),
  ];
  return all.filter(({ source }, index) => all.findIndex((each) => each.source === source) === index);
}

/** Nothing for a field in another repeat's rows, which has no one answer here. */
function sourceFor({ block, name }: FieldNode, { base, use }: Scope): string | undefined {
  const { repeat } = block.scope.base;
  if (use && use.here.repeat === repeat && use.here.path.length > 0 && startsWith(name, use.here.path)) {
    return ['here', ...name.slice(use.here.path.length)].join('.');
  }
  if (!repeat) return ['answers', ...name].join('.');
  return repeat === base.repeat ? ['item', ...name].join('.') : undefined;
}

function kindOf(type: Type): Readable['kind'] | undefined {
  if (type.kind === 'list') return isTextual(type.item) || type.item.kind === 'number' ? 'list' : undefined;
  return type.kind === 'any' || type.kind === 'null' || type.kind === 'object' ? undefined : type.kind;
}

export function answersAt({ fields }: Model, path: Path): string[] {
  const own = fields.filter(({ block }) =>
    [block, ...usesFrom(block.scope.use)].some((each) => isSamePath(each.path, path)),
  );
  return [...new Set(own.map(({ fullName }) => fullName))];
}
