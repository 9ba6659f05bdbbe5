import { isObject, type Json, type JsonObject } from '../../expression/json.ts';
import { liveValue } from '../model/answers.ts';
import { type FieldPlace, isFieldPlace, type Scope } from '../model/places.ts';
import { textOf, valueOf } from '../model/reading.ts';
import type { World } from '../model/world.ts';
import type { Block, CustomUse } from '../program/blocks.ts';
import { fieldView } from './field-view.ts';
import { plainText } from './plain-text.ts';

interface CustomFieldView {
  key: string;
  label: string;
  hint: string | null;
  optional: boolean;
  value: Json;
  options: { value: Json; label: string }[];
  error: string | null;
}

export interface CustomView {
  use: string;
  props: JsonObject;
  fields: CustomFieldView[];
}

function customField(world: World, place: FieldPlace): CustomFieldView | [] {
  const view = fieldView(world, place);
  if (!view) return [];
  const { key, label, hint, optional, error } = view;
  // Text is given as it was typed, or a space could never be entered.
  const typed = 'text' in view && view.type !== 'number' ? view.text : undefined;
  return {
    key,
    label,
    hint: hint && plainText(hint).trim(),
    optional,
    value: typed ?? liveValue(world, place),
    options: 'options' in view ? view.options.map((option) => ({ value: option.value, label: option.label })) : [],
    error,
  };
}

export function customView(world: World, custom: CustomUse, blocks: readonly Block[], scope: Scope): CustomView {
  const props = valueOf(world, custom.props, scope);
  const texts = custom.texts.map(([name, text]): [string, Json] => [name, textOf(world, text, scope)]);
  const places = custom.drawsFields ? blocks.map((block) => world.places.of(block, scope)) : [];
  return {
    use: custom.use,
    props: { ...(isObject(props) && props), ...Object.fromEntries(texts) },
    fields: places.filter(isFieldPlace).flatMap((place) => customField(world, place)),
  };
}
