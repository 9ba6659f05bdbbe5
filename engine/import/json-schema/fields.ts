import { isList, type Json } from '../../expression/json.ts';
import type { Block, Drafted } from '../draft.ts';
import { asData, asTemplate } from '../escape.ts';
import { endingsOf } from '../file-endings.ts';
import { all, not, whenOf } from '../logic.ts';
import { TEXT_FORMATS } from '../pattern.ts';
import { kindOf } from '../terms.ts';
import { type Facet, type Shape, spread } from './facets.ts';
import { firstOf, itemFacets, listedBy, typesOf, uiSetting } from './keywords.ts';
import type { Writer } from './limits.ts';
import { termOf } from './matches.ts';

const MOST_FILES = 100;

/** The widgets that each form is, or comes close to. */
const WIDGETS = new Map([
  ['text', ['text', 'textarea', 'email', 'password', 'uri']],
  ['number', ['text', 'updown']],
  ['date', ['date', 'alt-date']],
  ['checkbox', ['checkbox']],
  ['choice', ['radio', 'select']],
  ['choices', ['checkboxes']],
  ['file', ['file', 'files']],
]);

function widgetOf(shape: Shape): string | undefined {
  const setting = uiSetting(shape, 'widget');
  const widget = setting?.text();
  if (widget !== undefined && !WIDGETS.get(shape.form)?.includes(widget))
    setting?.omit('The usual field for this kind of value is used.', 'look');
  return widget;
}

function optionsOf(shape: Shape, { root, appliesWhen }: Writer): Drafted[] {
  const facets = shape.form === 'choices' ? itemFacets(shape).flatMap((facet) => spread(facet, root)) : shape.facets;
  const lists = facets.map((facet): [Facet, Json[] | undefined] => [
    facet,
    listedBy(facet, root)?.map(({ value }) => value),
  ]);
  const names = uiSetting(shape, 'enumNames');
  const barred = uiSetting(shape, 'enumDisabled');
  const disabled = barred?.items().map((item) => item.value()) ?? [];
  barred?.note('These options are not offered, instead of being greyed out.');
  const options = (shape.options ?? []).map(({ value, label, hint }, index) => {
    const named = names?.type === 'array' ? names.items()[index] : names?.get(String(value));
    const text = named?.text() ?? label ?? (typeof value === 'boolean' ? (value ? 'Yes' : 'No') : undefined);
    const when = all(
      ...lists.filter(([, values]) => values && !values.includes(value)).map(([facet]) => not(appliesWhen(facet))),
    );
    return disabled.includes(value)
      ? []
      : { value: asData(value), label: text && asTemplate(text), hint: hint && asTemplate(hint), when: whenOf(when) };
  });
  return options.flat();
}

export function defaultOf(shape: Shape): Json | undefined {
  const setting = shape.initial ?? firstOf(shape.facets, 'default');
  const { kind, options } = termOf(shape);
  if (!setting)
    return shape.form === 'choice' && options?.length === 1 && firstOf(shape.facets, 'const')
      ? asData(options[0] ?? null)
      : undefined;
  const value = setting.value();
  if (value === '' || (isList(value) && value.length === 0) || (value === false && shape.form === 'checkbox'))
    return undefined;
  const fits = options
    ? isList(value) === (kind === 'list') && [value].flat().every((each) => options.includes(each))
    : kind !== 'list' && kindOf(value) === (kind === 'date' ? 'text' : kind);
  if (fits) return asData(value);
  setting.omit(
    kind === 'list' && !options
      ? 'Rows and files have no default.'
      : 'This default is not an answer that the field takes.',
  );
  return undefined;
}

function textField(shape: Shape, widget: string | undefined, limits: Drafted): Block {
  const format = firstOf(shape.facets, 'format')?.peek();
  const email = TEXT_FORMATS.get('email')?.pattern;
  const isPlain = limits.minLength === undefined && limits.maxLength === undefined;
  if (
    isPlain &&
    limits.pattern === (format === 'email' ? email : undefined) &&
    (format === 'email' || widget === 'email')
  )
    return { type: 'email', pattern: undefined };
  const isSecret = widget === 'password';
  if (isSecret)
    uiSetting(shape, 'widget')?.note(
      'A password shows as it is typed. No other question can read it, and storing it needs ENCRYPTION_KEY.',
    );
  return {
    type: widget === 'textarea' ? 'textarea' : 'text',
    sensitive: isSecret || undefined,
    placeholder: typeof format === 'string' ? TEXT_FORMATS.get(format)?.placeholder : undefined,
  };
}

function fileField(shape: Shape, { root }: Writer, limits: Drafted): Block {
  const items = itemFacets(shape).flatMap((facet) => spread(facet, root));
  for (const { schema } of items) typesOf(schema);
  firstOf(items, 'format')?.text();
  const accept = uiSetting(shape, 'accept') ?? firstOf(shape.facets, 'contentMediaType');
  shape.entries[0]?.schema.note(
    "Files of up to 10 MB are uploaded to the journey's server, and stored as a list of { id, name, size, type }.",
  );
  const max = items.length > 0 ? Math.min(Number(limits.max ?? MOST_FILES), MOST_FILES) : undefined;
  return {
    type: 'file',
    accept: accept && endingsOf(accept.text()?.split(',') ?? [], accept),
    min: limits.min === 0 ? undefined : limits.min,
    max,
  };
}

/** The type of a field and the keys that go with it, which overrule its limits. */
export function ownKeysOf(shape: Shape, writer: Writer, limits: Drafted): Block {
  const widget = widgetOf(shape);
  switch (shape.form) {
    case 'text':
      return textField(shape, widget, limits);
    case 'file':
      return fileField(shape, writer, limits);
    case 'choices': {
      const unique = firstOf(shape.facets, 'uniqueItems');
      if (!unique?.flag()) shape.entries[0]?.schema.note('Each option can be chosen only once.');
      return { type: 'checkboxes', options: optionsOf(shape, writer) };
    }
    case 'choice': {
      const isRadio = widget === 'radio' || (widget !== 'select' && (shape.options?.length ?? 0) <= 5);
      return { type: isRadio ? 'radio' : 'select', options: optionsOf(shape, writer) };
    }
    default:
      return { type: shape.form };
  }
}
