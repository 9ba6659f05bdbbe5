import type { Path } from '../../../../engine/compiler/finding.ts';
import { isList, isObject, type Json, type JsonObject } from '../../../../engine/expression/json.ts';
import type { IconName } from '../icon.tsx';
import { BLOCK_LISTS } from '../session/navigation.ts';

const TYPE_NAMES: Partial<Record<string, string>> = {
  text: 'Short text',
  textarea: 'Long text',
  email: 'Email address',
  phone: 'Phone number',
  money: 'Amount of money',
  checkbox: 'Tick box',
  radio: 'One choice',
  select: 'Drop-down list',
  checkboxes: 'Several choices',
  file: 'File upload',
  repeat: 'Repeating rows',
};

/** `minLength` as "Min length". */
export const inWords = (key: string): string =>
  key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

export const typeName = (type: string): string => TYPE_NAMES[type] ?? inWords(type);

export const textOf = (value: Json | undefined): string =>
  typeof value === 'string' ? value : typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';

export const listOf = (value: Json | undefined): readonly Json[] => (isList(value) ? value : []);

/** What a block is known by. Empty for one that has no words of its own. */
export function captionOf({ label, title, text, caption, alt, use, name, params }: JsonObject): string {
  return textOf(
    label ?? title ?? text ?? caption ?? alt ?? (isObject(params) ? params.label : undefined) ?? use ?? name,
  );
}

export function iconOf(block: JsonObject): IconName {
  if (block.type === 'part') return 'part';
  if ('blocks' in block) return 'group';
  if (block.type === 'checkbox' || block.type === 'checkboxes') return 'tick';
  if ('options' in block) return 'choice';
  if (block.type === 'button' || block.type === 'link') return 'forward';
  return 'name' in block ? 'field' : 'content';
}

/** Every block inside a screen or another block, however deep, in the order written. */
export function blocksUnder(holder: JsonObject, at: Path): { block: JsonObject; path: Path }[] {
  return BLOCK_LISTS.flatMap((key) =>
    listOf(holder[key]).flatMap((block, index) => {
      const path = [...at, key, index];
      return isObject(block) ? [{ block, path }, ...blocksUnder(block, path)] : [];
    }),
  );
}

/** A name for an answer, an option or a screen, from its first few words. `taken` ones get a number. */
export function nameFrom(words: string, taken: readonly string[] = []): string {
  const found =
    words
      .normalize('NFD')
      .replace(/\p{M}|['’]|\{\{.*?\}\}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const stem = found
    .slice(0, 5)
    .map((word, index) => (index === 0 ? word : inWords(word)))
    .join('');
  let name = stem;
  for (let number = 2; name !== '' && taken.includes(name); number++) name = `${stem}${number}`;
  return name;
}

/** Puts the focus on something that is about to be drawn. */
export function focusSoon(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}

export const elementId = (path: Path, part: string): string => `${part}:${path.join('/')}`.replace(/\s/g, '_');
