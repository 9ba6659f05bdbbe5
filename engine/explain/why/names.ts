import { writeJson } from '../../describe/expression.ts';
import { writeRich, writeTemplate } from '../../describe/text.ts';
import type { Expr } from '../../expression/ast.ts';
import { print } from '../../expression/evaluate/index.ts';
import { isList, isObject, isSame, type Json, member } from '../../expression/json.ts';
import { labelOf, offersOf } from '../../runtime/fields/options.ts';
import type { FieldPlace, Place, Scope } from '../../runtime/model/places.ts';
import { textOf } from '../../runtime/model/reading.ts';
import type { World } from '../../runtime/model/world.ts';
import type { ScreenInfo } from '../../runtime/program/outline.ts';
import { richView } from '../../runtime/view/rich.ts';
import { plainText, squeezed } from '../../scenario/page.ts';
import type { Source } from './reason.ts';

const LONGEST_NAME = 70;
const LONGEST_VALUE = 120;

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).trimEnd()}…` : text;
}

export const quoted = (text: string): string => `“${text}”`;

function wordingOf(world: World, text: Expr, scope: Scope): string {
  return squeezed(textOf(world, text, scope)) || writeTemplate(text);
}

function ownName(world: World, { block, scope }: Place): string {
  const text = ('label' in block ? block.label : undefined) ?? ('title' in block ? block.title : undefined);
  if (text) return wordingOf(world, text, scope) || ('name' in block ? block.name.join('.') : '');
  if ('text' in block) return squeezed(plainText(richView(world, block.text, scope))) || writeRich(block.text);
  if (block.type === 'image') return wordingOf(world, block.alt, scope);
  return block.type === 'table' && block.caption ? wordingOf(world, block.caption, scope) : '';
}

function firstName(world: World, place: Place): string {
  const { block, scope } = place;
  let name = ownName(world, place);
  // A block in a row has no place outside one.
  const inner = 'blocks' in block && block.type !== 'each' ? block.blocks : [];
  for (const each of inner) name ||= firstName(world, world.places.of(each, scope));
  return name;
}

/** A block's label, title or text. One that has none is named after the first thing in it. */
export function blockName(world: World, place: Place): string {
  const own = ownName(world, place);
  if (own !== '') return shortened(own, LONGEST_NAME);
  const { type } = place.block;
  const kind = type === 'each' ? 'Repeated block' : type.replace(/^./, (first) => first.toUpperCase());
  const first = firstName(world, place);
  return first === '' ? kind : shortened(`${kind} from: ${first}`, LONGEST_NAME);
}

export function screenName(world: World, info: ScreenInfo): string {
  if (info.kind === 'shell') return 'Around every screen';
  return shortened(wordingOf(world, info.screen.title, world.places.screenScope(info)), LONGEST_NAME) || info.id;
}

export function screenSource({ kind, id }: ScreenInfo, ...inner: (string | number)[]): Source {
  return { path: kind === 'shell' ? ['shell'] : [`${kind}s`, id, ...inner] };
}

export function valueInWords(value: Json): string {
  if (value === null) return 'empty';
  if (typeof value === 'string') return quoted(shortened(value, LONGEST_VALUE));
  if (isList(value) && value.length === 0) return 'an empty list';
  const isNested = isList(value) && value.some((item) => typeof item === 'object' && item !== null);
  if (isNested) return `a list of ${value.length}`;
  if (isList(value)) return shortened(value.map(valueInWords).join(', '), LONGEST_VALUE);
  return isObject(value) ? shortened(writeJson(value), LONGEST_VALUE) : print(value);
}

/** A value as the visitor knows it from this field: an option by its label, and a box as ticked or not. */
export function answerInWords(world: World, { block, scope }: FieldPlace, value: Json): string {
  if (block.type === 'checkbox' && typeof value === 'boolean') return value ? 'ticked' : 'not ticked';
  if (value === null) return 'not answered';
  if (block.type === 'file' && isList(value)) return valueInWords(value.map((file) => member(file, 'name')));
  if (block.type === 'repeat' && isList(value)) return value.length === 1 ? '1 row' : `${value.length} rows`;
  if (!('options' in block) || block.type === 'lookup' || block.type === 'quantities') return valueInWords(value);
  const unconditional = block.options.map(({ when, ...option }) => option);
  const offers = offersOf(world, unconditional, scope);
  const labelled = (wanted: Json): Json => {
    const offer = offers.find((each) => isSame(each.value, wanted));
    return offer ? squeezed(labelOf(world, offer, scope)) : wanted;
  };
  return valueInWords(isList(value) ? value.map(labelled) : labelled(value));
}
