import type { Origins } from '../../compiler/origins.ts';
import { writeRich, writeTemplate } from '../../describe/text.ts';
import type { Block, Container, Content, Line, Section, Stage } from '../../runtime/program/blocks.ts';
import { isField } from '../../runtime/program/outline.ts';
import type { Program } from '../../runtime/program/program.ts';
import { code, excerpt, quote } from '../markdown.ts';
import { asActions, writtenId } from './actions.ts';
import { fieldItem } from './fields.ts';
import {
  createItem,
  createRow,
  formula,
  type Item,
  type Note,
  noteAll,
  type Notes,
  type Topic,
  words,
} from './item.ts';
import {
  asCode,
  asCondition,
  asExpression,
  asKeys,
  asList,
  asPlain,
  asRich,
  asState,
  asTemplate,
  asUrl,
} from './notes.ts';
import { STEP } from './steps.ts';
import { type Surface, surfacesOf } from './surfaces.ts';

export interface BlockItem extends Item {
  block: Block;
  surface: Surface;
  /** The id of its surface. */
  screen: string;
  parent: BlockItem | undefined;
  children: BlockItem[];
  previous?: BlockItem | undefined;
  next?: BlockItem | undefined;
}

type Other = Exclude<Container, Section> | Content;

function lineRow({ each, when }: Line, text: string): Item {
  return createRow('wording', each ? `${text} for each of ${formula(each)}` : text, when);
}

const asScreens: Note<string[]> = (ids, item) => asCode('wording', 'list of screens')(ids.join(', '), item);

const STAGE: Notes<Stage> = {
  label: asTemplate('wording', 'label'),
  when: asCondition('wording', 'shown'),
  screens: asScreens,
  doneWhen: asCondition('wording', 'marked as done', 'marked as done once it is passed'),
  actions: asActions('on a press'),
};

const stageItem = (stage: Stage): Item =>
  noteAll(stage, STAGE, createItem('stage', 'wording', words(stage.label), stage.screens.join()));

const notesFor = (topic: Topic): Notes<Other> => ({
  id: null,
  type: null,
  blocks: null,
  footerFrom: null,
  custom: ({ use, props, texts }, item) => {
    asCode('wording', 'custom block')(use, item);
    asKeys('wording', 'setting')(
      { op: 'object', entries: [...(props.op === 'object' ? props.entries : []), ...texts] },
      item,
    );
  },
  when: asCondition(topic, 'shown'),
  from: asExpression('wording', 'list'),
  free: asState('screens', 'open in any order', 'opened in sequence'),
  layout: (layout, item) =>
    asState(
      'wording',
      `laid out as a ${layout === 'inline' ? 'wrapping line' : layout}`,
      'stacked',
    )(layout !== 'stack', item),
  title: asTemplate('wording', 'title'),
  text: asRich('wording', 'text'),
  label: asTemplate('wording', 'label'),
  hint: asRich('wording', 'hint'),
  caption: asTemplate('wording', 'caption'),
  alt: asTemplate('wording', 'alternative text'),
  url: asUrl(topic, 'URL'),
  go: asCode('routes', 'destination'),
  level: asPlain('wording', 'level'),
  size: asPlain('wording', 'size'),
  tone: asPlain('wording', 'tone'),
  look: asPlain('wording', 'look'),
  width: asPlain('wording', 'width'),
  height: asPlain('wording', 'height'),
  ordered: asState('wording', 'numbered', 'bulleted'),
  screens: asScreens,
  items: asList('item', (line) => lineRow(line, quote(writeRich(line.text)))),
  columns: asList('column', ({ label, align }) => lineRow({}, words(label) + (align === 'end' ? ', at the end' : ''))),
  rows: asList('row', (row) => {
    const cells = row.cells.map((cell) => quote(writeRich(cell))).join(', ');
    return lineRow(row, row.total ? `${cells}, as a total` : cells);
  }),
  style: asCode('wording', 'style'),
  icon: asUrl('wording', 'icon'),
  note: asTemplate('wording', 'note'),
  lead: asTemplate('wording', 'leading text'),
  toggleLabel: asTemplate('wording', 'label of its toggle'),
  open: (open, item) =>
    open.op === 'literal'
      ? asState('wording', 'open at first', 'not open at first')(open.value === true, item)
      : asCondition('wording', 'open at first', 'not open at first')(open, item),
  group: (name, item) =>
    asState('wording', `taking turns to open in the set ${code(name)}`, 'opening on its own')(true, item),
  until: asTemplate('wording', 'deadline'),
  newTab: asState('routes', 'opening in a new tab', 'opening in the same tab'),
  enabledWhen: asCondition('actions', 'enabled'),
  steps: asList('step', stageItem),
  actions: asActions('on a press'),
  onError: asActions('after a failure'),
  onOpen: asActions('on opening'),
  onClose: asActions('on closing'),
});

const SECTION: Notes<Section> = {
  ...STEP,
  id: null,
  type: null,
  when: asCondition('screens', 'shown'),
  style: asCode('wording', 'style'),
};

function captionOf(block: Other): string | undefined {
  if (block.type === 'list') return writeRich(block.items[0]?.text ?? []);
  if ('title' in block && block.title) return writeTemplate(block.title);
  if ('text' in block) return writeRich(block.text);
  if (block.type === 'table') return block.caption && writeTemplate(block.caption);
  if (block.type === 'image') return writeTemplate(block.alt);
  return 'label' in block && block.label ? writeTemplate(block.label) : undefined;
}

const holdsQuestions = (block: Block): boolean =>
  isField(block) || ('blocks' in block && block.blocks.some(holdsQuestions));

function topicOf(block: Other): Topic {
  if (block.type === 'link') return 'routes';
  if (block.type === 'button') return 'actions';
  return holdsQuestions(block) ? 'questions' : 'wording';
}

const NOUNS: Partial<Record<Other['type'], string>> = { sections: 'set of sections', details: 'details block' };

/** A block with no words of its own is known by the first thing in it. */
function otherItem(block: Other, part: string | undefined, [first]: Item[]): Item {
  const noun = NOUNS[block.type] ?? block.type;
  const caption = captionOf(block);
  const nameWith = (inner: string | undefined): string => {
    if (part !== undefined) return `use of part ${code(part)}`;
    if (block.type === 'each') return `repeated ${inner ?? ''}`;
    if (caption !== undefined) return `${noun} ${excerpt(caption)}`;
    return inner === undefined ? noun : `${noun} that begins with ${inner.replace(/^[a-z ]+ that begins with /, '')}`;
  };
  const item = createItem(block.type, topicOf(block), nameWith(first?.name));
  const id = block.type === 'details' || block.type === 'panel' ? writtenId(block.id) : '';
  // One that its author has not named has a number.
  if (/^\D/.test(id)) asCode('actions', 'id')(id, item);
  return { ...noteAll(block, notesFor(item.topic), item), nameInPart: nameWith(first?.nameInPart) };
}

/** Every block of a program, in journey order. */
export function blocksOf(program: Program, origins: Origins): BlockItem[] {
  function ownItem(block: Block, surface: Surface, children: Item[]): Item {
    if (isField(block)) return fieldItem(block, surface, program);
    if (block.type !== 'section') return otherItem(block, origins.uses.get(block.id), children);
    const name = `section ${excerpt(writeTemplate(block.title))}`;
    return { ...noteAll(block, SECTION, createItem('section', 'screens', name, block.step)), nameInPart: name };
  }

  function itemsOf(blocks: readonly Block[], surface: Surface): BlockItem[] {
    const items = blocks.map((block): BlockItem => {
      const children = itemsOf('blocks' in block ? block.blocks : [], surface);
      for (const child of block.type === 'panel' ? children.slice(block.footerFrom) : [])
        asState('wording', "in its panel's footer", "not in a panel's footer")(true, child);
      const origin = origins.blocks.get(block.id);
      const item = {
        ...ownItem(block, surface, children),
        block,
        surface,
        screen: surface.id,
        origin,
        usedIn: surface,
        children,
        parent: undefined,
      };
      for (const child of children) child.parent = item;
      return item;
    });
    items.forEach((item, at) => Object.assign(item, { previous: items[at - 1], next: items[at + 1] }));
    return items;
  }

  return surfacesOf(program).flatMap((surface) => itemsOf(surface.blocks, surface).flatMap(withDescendants));
}

export const withDescendants = (item: BlockItem): BlockItem[] => [item, ...item.children.flatMap(withDescendants)];

/** A block and those around it, outermost first. */
export const withAncestors = (item: BlockItem): BlockItem[] => [
  ...(item.parent ? withAncestors(item.parent) : []),
  item,
];
