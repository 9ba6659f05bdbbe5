import type { BlockView, FieldView, RichView, View, VisitorEvent } from '../runtime/index.ts';
import { WORDING } from '../runtime/wording.ts';

function childKeys(block: BlockView): readonly string[] {
  if (block.type === 'repeat') return block.rows.flatMap((row) => row.blocks);
  return 'blocks' in block ? block.blocks : [];
}

/** The shown blocks in page order. Those in a collapsed section are shown, but not in sight. */
export function blocksOf(view: View, reach: 'shown' | 'in sight', keys = view.screen().blocks): BlockView[] {
  return keys.flatMap((key) => {
    const block = view.block(key);
    if (!block) return [];
    const isCollapsed = reach === 'in sight' && block.type === 'section' && !block.isExpanded;
    return [block, ...(isCollapsed ? [] : blocksOf(view, reach, childKeys(block)))];
  });
}

export function fieldsOf(view: View): FieldView[] {
  return blocksOf(view, 'shown').filter((block) => 'name' in block);
}

export function plainText(rich: RichView): string {
  const isInline = (tag: string): boolean => ['strong', 'em', 'code', 'a'].includes(tag);
  return rich
    .map((node) =>
      typeof node === 'string' ? node : isInline(node.tag) ? plainText(node.children) : ` ${plainText(node.children)} `,
    )
    .join('');
}

type Texts = (string | null)[];

function optionTexts(field: FieldView, isListOpen: boolean): Texts {
  if (!('options' in field) || (field.type === 'lookup' && !isListOpen)) return [];
  return field.options.flatMap(({ label, hint, badge, price, features }) => {
    if (field.type === 'select') return [hint ? `${label} (${hint})` : label];
    return field.type === 'cards' ? [label, hint, badge, price, ...features] : [label, hint];
  });
}

function fieldTexts(field: FieldView, isListOpen: boolean): Texts {
  return [
    field.label,
    field.hint && plainText(field.hint),
    'text' in field && !field.sensitive ? field.text : null,
    ...optionTexts(field, isListOpen),
  ];
}

function blockTexts(block: BlockView, openLookup: string | undefined): Texts {
  if ('name' in block) return fieldTexts(block, block.key === openLookup);
  switch (block.type) {
    case 'group':
    case 'card':
    case 'section':
      return [block.title];
    case 'notice':
      return [block.title, plainText(block.text)];
    case 'heading':
    case 'paragraph':
      return [plainText(block.text)];
    case 'list':
      return block.items.map(plainText);
    case 'table':
      return [
        block.caption,
        ...block.columns.map(({ label }) => label),
        ...block.rows.flatMap(({ cells }) => cells.map(plainText)),
      ];
    case 'image':
      return [block.alt];
    case 'button':
    case 'link':
      return [block.label];
    case 'summary':
      return block.groups.flatMap(({ title, rows }) => [
        title,
        ...rows.flatMap(({ label, answer }) => [label, answer ?? WORDING.skipped]),
      ]);
    default:
      return [];
  }
}

function textsOf(view: View, keys: readonly string[], openLookup: string | undefined): Texts {
  const inside = (blocks: readonly string[]): Texts => textsOf(view, blocks, openLookup);
  return keys.flatMap((key) => {
    const block = view.block(key);
    if (!block) return [];
    const own = blockTexts(block, openLookup);
    if (block.type === 'section') return block.isExpanded ? [...own, ...inside(block.blocks), block.submitLabel] : own;
    if (block.type !== 'repeat') return [...own, ...inside(childKeys(block))];
    return [...own, ...block.rows.flatMap(({ label, blocks }) => [label, ...inside(blocks)]), block.addLabel];
  });
}

export const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * What a visitor can read, one piece for each title, label, paragraph and so on. `openLookup` is the key of the lookup
 * that holds the caret, as no other shows its suggestions.
 */
export function pageTexts(view: View, openLookup?: string): string[] {
  const { title, blocks, submitLabel } = view.screen();
  const texts = [
    view.notice()?.message ?? null,
    ...view.problems().map(({ message }) => message),
    title,
    ...textsOf(view, blocks, openLookup),
    submitLabel,
  ];
  return texts.map((text) => squeezed(text ?? '')).filter((text) => text !== '');
}

export interface Control {
  label: string;
  event: Exclude<VisitorEvent, { type: 'reveal' }> | { type: 'follow'; url: string };
}

function linksIn(rich: RichView): Control[] {
  return rich.flatMap((node): Control[] => {
    if (typeof node === 'string') return [];
    return node.href
      ? [{ label: plainText(node.children), event: { type: 'follow', url: node.href } }]
      : linksIn(node.children);
  });
}

function blockControls(block: BlockView): Control[] {
  const { key } = block;
  const { change, remove } = WORDING.controls;
  switch (block.type) {
    case 'button':
    case 'link':
      return [{ label: block.label, event: { type: 'press', key } }];
    case 'section': {
      const submit: Control = { label: block.submitLabel, event: { type: 'submit', step: block.step } };
      return block.isLocked
        ? []
        : [{ label: block.title, event: { type: 'toggle', key } }, ...(block.isExpanded ? [submit] : [])];
    }
    case 'repeat': {
      const rows = block.canRemove ? block.rows : [];
      const removals = rows.map(({ id, label }): Control => ({
        label: `${remove} ${label}`,
        event: { type: 'removeRow', key, row: id },
      }));
      return block.addLabel === null
        ? removals
        : [...removals, { label: block.addLabel, event: { type: 'addRow', key } }];
    }
    case 'summary':
      return block.groups
        .flatMap(({ rows }) => rows.filter(({ path }) => path !== null))
        .map((row) => ({ label: `${change} ${row.label}`, event: { type: 'change', key: row.key } }));
    case 'paragraph':
    case 'notice':
      return linksIn(block.text);
    case 'list':
      return block.items.flatMap(linksIn);
    default:
      return [];
  }
}

/** Everything that a visitor could press, in page order with the page's own controls last. */
export function controlsOf(view: View): Control[] {
  const { submitLabel, back } = view.screen();
  const notice = view.notice();
  const own: (Control | null)[] = [
    submitLabel === null ? null : { label: submitLabel, event: { type: 'submit' } },
    back && { label: WORDING.controls.back, event: { type: 'go', screen: back.screen } },
    notice?.canRetry ? { label: WORDING.controls.retry, event: { type: 'retry' } } : null,
    notice && { label: WORDING.controls.dismiss, event: { type: 'dismiss' } },
  ];
  return [...blocksOf(view, 'in sight').flatMap(blockControls), ...own.filter((control) => control !== null)];
}
