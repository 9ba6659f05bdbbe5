import { unifyAll } from '../types/relate.ts';
import { ANY, BOOLEAN, listOf, NUMBER, TEXT, type Type } from '../types/type.ts';
import { optional, required, type Parameter, type Signature } from './signature.ts';

const PART = [required('part', TEXT)];
const RANGE = [optional('start', NUMBER), optional('end', NUMBER)];
const ITEM: Parameter[] = [{ name: 'value', takes: 'item' }];
const TEST: Parameter[] = [{ name: 'x => test', takes: 'test' }];
const ARROW: Parameter[] = [{ name: 'x => value', takes: 'arrow' }];
const SAME_LIST: Signature['result'] = { words: 'a list', from: ({ list }) => list };

function flattened(type: Type = ANY): Type {
  return type.kind === 'list' ? type.item : type;
}

function method(on: 'text' | 'list') {
  return (name: string, parameters: Parameter[], result: Signature['result'], description: string): Signature => ({
    name,
    on,
    parameters,
    result,
    description,
  });
}

const onText = method('text');
const onList = method('list');

export const METHODS: Signature[] = [
  onText('includes', PART, BOOLEAN, 'Whether the text contains the part.'),
  onText('startsWith', PART, BOOLEAN, 'Whether the text begins with the part.'),
  onText('endsWith', PART, BOOLEAN, 'Whether the text ends with the part.'),
  onText('indexOf', PART, NUMBER, 'Where the part first appears, counting from 0, or -1.'),
  onText('trim', [], TEXT, 'The text without spaces at either end.'),
  onText('toUpperCase', [], TEXT, 'The text in capitals.'),
  onText('toLowerCase', [], TEXT, 'The text in small letters.'),
  onText('slice', RANGE, TEXT, 'The characters from start to just before end. Negatives count from the end.'),
  onText('split', [required('separator', TEXT)], listOf(TEXT), 'The pieces between the separators.'),
  onText('replaceAll', [required('from', TEXT), required('to', TEXT)], TEXT, 'The text with every match replaced.'),
  onText(
    'padStart',
    [required('length', NUMBER), optional('fill', TEXT)],
    TEXT,
    'The text, filled at the front to that length, with spaces by default, up to 10,000 characters.',
  ),

  onList('includes', ITEM, BOOLEAN, 'Whether the list holds the value.'),
  onList('indexOf', ITEM, NUMBER, 'Where the value first appears, counting from 0, or -1.'),
  onList('slice', RANGE, SAME_LIST, 'The items from start to just before end. Negatives count from the end.'),
  onList('join', [optional('separator', TEXT)], TEXT, 'The items as one text, with commas between by default.'),
  onList(
    'concat',
    [{ ...required('more', ANY), repeats: true }],
    { words: 'a list', from: ({ item, args }) => listOf(unifyAll([item, ...args.map(flattened)])) },
    'The list followed by more lists or items.',
  ),
  onList('map', ARROW, { words: 'a list', from: ({ args }) => listOf(args[0] ?? ANY) }, 'A value for each item.'),
  onList(
    'flatMap',
    ARROW,
    { words: 'a list', from: ({ args }) => listOf(flattened(args[0])) },
    'A list for each item, all joined into one.',
  ),
  onList('filter', TEST, SAME_LIST, 'The items that pass the test.'),
  onList('find', TEST, { words: 'an item', from: ({ item }) => item }, 'The first item that passes the test, or null.'),
  onList('findIndex', TEST, NUMBER, 'Where the first item that passes the test is, counting from 0, or -1.'),
  onList('some', TEST, BOOLEAN, 'Whether any item passes the test.'),
  onList('every', TEST, BOOLEAN, 'Whether all the items pass the test. True for an empty list.'),
];
