import { isList, isObject } from '../../expression/json.ts';
import type { Source } from '../source.ts';
import { type Facet, type Form, keyword, type Option, type Shape, soleBranch, spread } from './facets.ts';

/** The first of the facets to have this keyword says what it is. */
export const firstOf = (facets: readonly Facet[], ...keys: string[]): Source | undefined =>
  facets.map(({ schema }) => keyword(schema, ...keys)).find(Boolean);

/** A setting of the uiSchema, written as `ui:KEY` or inside `ui:options`. */
export const uiSetting = ({ ui }: Pick<Shape, 'ui'>, key: string): Source | undefined =>
  ui && (ui.get(`ui:${key}`) ?? ui.get('ui:options')?.get(key));

export function typesOf(schema: Source): string[] {
  const value = keyword(schema, 'type')?.value();
  return (isList(value) ? value : [value]).filter((each) => typeof each === 'string').filter((each) => each !== 'null');
}

const isPlain = (value: unknown): value is Option['value'] =>
  value !== null && value !== '' && typeof value !== 'object' && value !== undefined;

/** The values that one schema lists, by `enum`, by `const`, or as branches that are each a constant. */
export function listedBy(facet: Facet, root: Source): Option[] | undefined {
  const { schema } = facet;
  const fixed = keyword(schema, 'const');
  const items = fixed ? [fixed] : keyword(schema, 'enum')?.items();
  if (items) {
    const labels = keyword(schema, 'enumNames')?.items() ?? [];
    return items.flatMap((item, index) => {
      const [value, label] = [item.value(), labels[index]?.text()];
      if (isList(value) || isObject(value)) item.omit('An option must be a text, a number, true or false.');
      return isPlain(value) ? { value, label } : [];
    });
  }
  const branches = soleBranch(schema) ? [] : (keyword(schema, 'oneOf', 'anyOf')?.items() ?? []);
  const spreads = branches.map((branch) => spread({ ...facet, schema: branch, trail: [...facet.trail, schema] }, root));
  const isListed = (facets: Facet[]): boolean =>
    firstOf(facets, 'const', 'enum') !== undefined || firstOf(facets, 'type')?.peek() === 'null';
  if (branches.length === 0 || !spreads.every(isListed)) return undefined;
  return spreads.flatMap((facets) => {
    for (const each of facets) typesOf(each.schema);
    const options = facets.flatMap((each) => listedBy(each, root) ?? []);
    return options.length === 1
      ? options.map(({ value }) => ({
          value,
          label: firstOf(facets, 'title')?.text(),
          hint: firstOf(facets, 'description')?.text(),
        }))
      : options;
  });
}

/** All that can ever be chosen. Without a list that always applies, that is known only if every entry has one. */
function optionsOf(facets: readonly Facet[], entries: readonly Facet[], root: Source): Option[] | undefined {
  const lists = facets.flatMap((facet) => {
    const options = listedBy(facet, root);
    return options ? { options, conditions: facet.conditions } : [];
  });
  const [first, ...others] = lists.filter(({ conditions }) => conditions.length === 0);
  const isComplete = entries.every((entry) => lists.some(({ conditions }) => conditions === entry.conditions));
  const all = first
    ? first.options.filter(({ value }) => others.every(({ options }) => options.some((each) => each.value === value)))
    : isComplete
      ? lists.flatMap(({ options }) => options)
      : undefined;
  return all?.filter(({ value }, index) => all.findIndex((each) => each.value === value) === index);
}

export function itemFacets({ facets }: Shape): Facet[] {
  return facets.flatMap(({ schema, conditions, trail }) => {
    const items = keyword(schema, 'items');
    return items?.type === 'object' ? { schema: items, conditions, trail: [...trail, schema] } : [];
  });
}

function typeOf(facets: readonly Facet[]): string | undefined {
  const declared = facets.map(({ schema }) => ({
    schema,
    types: typesOf(schema).map((type) => type.replace('integer', 'number')),
  }));
  const type = declared.flatMap(({ types }) => types)[0];
  for (const { schema, types } of declared) {
    if (types.some((each) => each !== type))
      keyword(schema, 'type')?.note(`A field has one type, so this is always asked for as "${type ?? ''}".`);
  }
  return (
    type ??
    (firstOf(facets, 'properties', 'required', 'dependencies')
      ? 'object'
      : firstOf(facets, 'items')
        ? 'array'
        : undefined)
  );
}

const isUpload = (facets: readonly Facet[]): boolean =>
  ['data-url', 'binary'].includes(firstOf(facets, 'format')?.peek() as string);

/** Decides what asks for a value, and gives a choice its options. */
export function formOf(shape: Shape, root: Source): Form {
  const { facets, entries } = shape;
  const type = typeOf(facets);
  const widget = uiSetting(shape, 'widget')?.peek();
  if (type === 'object') return 'group';
  if (type === 'array') {
    const itemEntries = itemFacets(shape);
    const items = itemEntries.flatMap((facet) => spread(facet, root));
    if (isUpload(items) || widget === 'files') return 'file';
    shape.options = items.length > 0 ? optionsOf(items, itemEntries, root) : undefined;
    if (shape.options?.length) typeOf(items);
    return shape.options?.length
      ? 'choices'
      : firstOf(facets, 'prefixItems', 'items')?.type === 'array'
        ? 'group'
        : 'repeat';
  }
  shape.options = optionsOf(facets, entries, root);
  const isYesOrNo = type === 'boolean' || (shape.options?.length === 1 && shape.options[0]?.value === true);
  if (isYesOrNo) {
    shape.options ??= [{ value: true }, { value: false }];
    const isLabelled = shape.options.length > 1 && shape.options.some(({ label }) => label !== undefined);
    return widget === 'radio' || widget === 'select' || isLabelled ? 'choice' : 'checkbox';
  }
  if (shape.options) return shape.options.length > 0 ? 'choice' : 'omitted';
  if (type === 'number') return 'number';
  if (isUpload(facets) || widget === 'file') return 'file';
  if (type === 'string')
    return firstOf(facets, 'format')?.peek() === 'date' || widget === 'date' || widget === 'alt-date' ? 'date' : 'text';
  const branches = firstOf(facets, 'oneOf', 'anyOf')?.items() ?? [];
  const ofBranches = branches.flatMap((schema) =>
    spread({ schema, conditions: [], trail: facets[0]?.trail ?? [] }, root),
  );
  if (firstOf(ofBranches, 'properties') ?? firstOf(facets, 'then')) return 'group';
  return firstOf(facets, '$ref') || firstOf(facets, 'type') || branches.length > 0 ? 'omitted' : 'text';
}
