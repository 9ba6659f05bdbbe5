import type { BlockView, FieldView, OptionView, View } from '../../runtime/index.ts';
import { plainText } from '../../runtime/view/plain-text.ts';
import { WORDING } from '../../runtime/wording.ts';
import { childKeys } from './blocks.ts';

type Texts = (string | null | undefined)[];

function textsOfOption(option: OptionView, type: FieldView['type']): Texts {
  const { label, hint, badge, wasPrice, price, note, features, featureHints, selectLabel, button } = option;
  if (type === 'select') return [hint ? `${label} (${hint})` : label];
  if (type === 'lookup') return [label, hint];
  const isCard = type === 'cards' || type === 'quantities';
  const more = isCard ? [...features.flatMap((feature, index) => [feature, featureHints?.[index]]), selectLabel] : [];
  return [label, hint, badge, price, wasPrice, note, ...more, button];
}

function optionTexts(field: FieldView, isListOpen: boolean): Texts {
  if (!('options' in field) || (field.type === 'lookup' && !isListOpen)) return [];
  if (field.type === 'lookup' && field.search === 'done' && field.options.length === 0) return [field.noMatches];
  const scale = 'scale' in field ? field.scale : undefined;
  return [...field.options.flatMap((option) => textsOfOption(option, field.type)), scale?.minLabel, scale?.maxLabel];
}

function fieldTexts(field: FieldView, isListOpen: boolean): Texts {
  return [
    field.label,
    field.hint && plainText(field.hint),
    'text' in field && !field.sensitive ? field.text : null,
    ...optionTexts(field, isListOpen),
    ...(field.type === 'file' ? field.files.flatMap(({ name, error }) => [name, error]) : []),
  ];
}

function blockTexts(block: BlockView, openLookup: string | undefined): Texts {
  if ('name' in block) return fieldTexts(block, block.key === openLookup);
  switch (block.type) {
    case 'group':
    case 'card':
    case 'section':
      return [block.title];
    case 'grid':
      return block.columns ? [block.label, block.hint && plainText(block.hint)] : [];
    case 'details':
      return [block.title, block.note, block.error];
    case 'panel':
      return [block.title, block.lead, block.toggleLabel === block.title ? null : block.toggleLabel];
    case 'countdown':
      return [block.label];
    case 'stepper':
      return block.steps.map(({ label }) => label);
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
      return block.look === 'icon' ? [] : [block.label];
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
    if (block.type !== 'repeat') return [...own, ...inside(childKeys(block, 'in sight'))];
    return [...own, ...block.rows.flatMap(({ label, blocks }) => [label, ...inside(blocks)]), block.addLabel];
  });
}

export const squeezed = (text: string): string =>
  text
    .replace(/[\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const tidied = (texts: Texts): string[] => texts.map((text) => squeezed(text ?? '')).filter((text) => text !== '');

function errorTexts(title: string | undefined, problems: ReturnType<View['problems']>): Texts {
  return problems.length === 0 ? [] : [title, ...problems.map(({ message }) => message)];
}

/** As `pageTexts`, for each open dialog. */
export function dialogTexts(view: View, openLookup?: string): string[][] {
  return view
    .dialogs()
    .map(({ title, errorTitle, problems, blocks, submitLabel, closeLabel }) =>
      tidied([
        title,
        ...errorTexts(errorTitle, problems),
        ...textsOf(view, blocks, openLookup),
        submitLabel,
        closeLabel,
      ]),
    );
}

/**
 * What a visitor can read, one piece for each title, label, paragraph and so on: the page, then the dialogs over it.
 * `openLookup` is the key of the lookup that holds the caret, as no other shows its suggestions.
 */
export function pageTexts(view: View, openLookup?: string): string[] {
  const { title, blocks, submitLabel, errorTitle, back } = view.screen();
  const { header, above, aside, footer } = view.shell();
  const texts = [
    view.notice()?.message,
    ...textsOf(view, [...header, ...above], openLookup),
    back?.label,
    ...errorTexts(errorTitle, view.problems()),
    title,
    ...textsOf(view, blocks, openLookup),
    submitLabel,
    ...textsOf(view, [...aside, ...footer], openLookup),
  ];
  return [...tidied(texts), ...dialogTexts(view, openLookup).flat()];
}
