import { followRef, PARAM_TEMPLATE, type PlacedSchema, type Schema } from '../../schemas/index.ts';
import { code, plain, table } from './markdown.ts';

const KINDS: Record<string, string> = { string: 'text', integer: 'whole number', boolean: 'true or false' };

/** Each topic, with the schemas that it starts from. What several topics use comes under the first. */
const TOPICS: [title: string, refs: string[]][] = [
  [
    'Journeys and screens',
    ['journey', 'screen', 'dialog', 'part', 'shell', 'value', 'actions'].map((name) => `${name}.schema.json`),
  ],
  ['Blocks', ['definitions/block.schema.json#/definitions/Block']],
  ['Actions', ['definitions/action.schema.json#/definitions/Action']],
  ['Calls', ['call.schema.json']],
  ['Translations', ['translation.schema.json']],
  ['Scenarios', ['scenario.schema.json', 'fragment.schema.json']],
];

/** These unions are too long to spell out wherever they are used. */
const HEADINGS: Record<string, string> = { Block: 'Blocks', Action: 'Actions', Call: 'Calls' };

const inWords = (name: string): string => name.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const link = (text: string, heading: string): string => `[${text}](#${heading.toLowerCase().replaceAll(' ', '-')})`;
const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

function holds(schema: Schema, file: string): string[] {
  if (schema.$ref !== undefined) {
    const target = followRef(schema.$ref, file);
    const heading = HEADINGS[target.name] ?? (target.schema.properties && inWords(target.name));
    if (heading !== undefined) return [link(inWords(target.name).toLowerCase(), heading)];
    if (target.name.startsWith('Json')) return [target.name === 'Json' ? 'any JSON' : 'object'];
    return target.name === PARAM_TEMPLATE ? [] : holds(target.schema, target.file);
  }
  if (schema.anyOf) return distinct(schema.anyOf.flatMap((each) => holds(each, file)));
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices) return choices.map((each) => code(JSON.stringify(each)));
  if (schema.items) return [`list of ${holds(schema.items, file).join(' or ')}`];
  if (typeof schema.additionalProperties === 'object')
    return [`${holds(schema.additionalProperties, file).join(' or ')} by name`];
  return [schema.type ?? 'any JSON'].flat().map((type) => KINDS[type] ?? type);
}

function meaningOf(schema: Schema, file: string): string {
  const target = schema.$ref === undefined ? undefined : followRef(schema.$ref, file);
  const description = schema.description ?? target?.schema.description ?? '';
  const fallback = schema.default ?? target?.schema.default;
  return plain(description) + (fallback === undefined ? '' : ` Default: ${code(JSON.stringify(fallback))}.`);
}

function refsIn(schema: Schema): string[] {
  const { $ref, anyOf = [], items, properties = {}, additionalProperties: rest } = schema;
  const inner = [...anyOf, ...Object.values(properties), ...[items, rest].filter((each) => typeof each === 'object')];
  return [...($ref === undefined ? [] : [$ref]), ...inner.flatMap(refsIn)];
}

function shapesByTopic(): Map<string, PlacedSchema[]> {
  const seen = new Set(TOPICS.flatMap(([, refs]) => refs.map((ref) => followRef(ref).schema)));
  const shapesFrom = (placed: PlacedSchema): PlacedSchema[] => [
    ...(placed.schema.properties ? [placed] : []),
    ...refsIn(placed.schema).flatMap((ref) => {
      const target = followRef(ref, placed.file);
      if (seen.has(target.schema)) return [];
      seen.add(target.schema);
      return shapesFrom(target);
    }),
  ];
  return new Map(TOPICS.map(([title, refs]) => [title, refs.flatMap((ref) => shapesFrom(followRef(ref)))]));
}

export function formatPage(): string[] {
  const topics = shapesByTopic();
  const rowOf = (key: string, schema: Schema, file: string): string[] => [
    code(key),
    holds(schema, file).join(', '),
    meaningOf(schema, file),
  ];
  const rowsOf = ({ schema, file }: PlacedSchema): [string, string[]][] =>
    Object.entries(schema.properties ?? {}).map(([key, inner]) => [key, rowOf(key, inner, file)]);
  const uses = [...topics.values()].flat().flatMap((shape) => rowsOf(shape).map(([, row]) => row));
  const countOf = (row: string[]): number => uses.filter((each) => each.join() === row.join()).length;
  // Of a key's meanings, only the commonest can be shared.
  const shared = new Map(
    uses
      .filter((row) => countOf(row) > 3)
      .sort((a, b) => countOf(a) - countOf(b))
      .map((row) => [row[0], row]),
  );
  const isShared = (row: string[]): boolean => shared.get(row[0])?.join() === row.join();

  function section(shape: PlacedSchema): string[] {
    const mark = (key: string): string => code(key) + (shape.schema.required?.includes(key) ? ' \\*' : '');
    const rows = rowsOf(shape).filter(([key]) => key !== 'description' && key !== '$schema');
    const own = rows.filter(([, row]) => !isShared(row)).map(([key, [, ...rest]]) => [mark(key), ...rest]);
    const also = rows.filter(([, row]) => isShared(row)).map(([key]) => mark(key));
    return [
      `### ${inWords(shape.name)}`,
      plain(shape.schema.description ?? ''),
      own.length > 0 ? table(['Key', 'Holds', 'Meaning'], own) : '',
      also.length > 0 ? `${link('Shared keys', 'Shared keys')}: ${also.join(', ')}.` : '',
    ];
  }

  return [
    '# Every key of the format',
    `A \\* marks a key that must be given. [The journey format](../format.md) explains how they work together.`,
    [...topics.keys(), 'Shared keys'].map((title) => link(title, title)).join(' · '),
    ...Array.from(topics, ([title, shapes]) => [`## ${title}`, ...shapes.flatMap(section)]).flat(),
    '## Shared keys',
    table(
      ['Key', 'Holds', 'Meaning'],
      [...shared.values()].sort(([a = ''], [b = '']) => a.localeCompare(b, 'en')),
    ),
  ];
}
