import type * as Format from '../../schemas/types.ts';
import { ANY, BOOLEAN, DATE, listOf, NUMBER, TEXT, type Type, typeOfSchema } from '../expression/types.ts';

type DrawnField = NonNullable<Format.BlockDeclaration['fields']>[number];

/** Each `[type, whether it may be null]`. */
const FIELD_VALUES: Record<DrawnField, [Type, boolean]> = {
  text: [TEXT, false],
  textarea: [TEXT, false],
  email: [TEXT, false],
  phone: [TEXT, false],
  number: [NUMBER, true],
  money: [NUMBER, true],
  rating: [NUMBER, true],
  date: [DATE, true],
  checkbox: [BOOLEAN, false],
  radio: [ANY, false],
  select: [ANY, false],
  checkboxes: [listOf(ANY), false],
};

type Write = (type: Type) => string;

function blockType(
  { props = {}, texts = [], required = [], fields = [] }: Format.BlockDeclaration,
  write: Write,
): string {
  const key = (name: string): string => name + (required.includes(name) ? '' : '?');
  // A template gives null while what it reads is unanswered.
  const settings = [
    ...Object.entries(props).map(([name, schema]) => `${key(name)}: ${write(typeOfSchema(schema))} | null`),
    ...texts.map((name) => `${key(name)}: string`),
  ];
  const values = fields.map((field) => write(FIELD_VALUES[field][0]) + (FIELD_VALUES[field][1] ? ' | null' : ''));
  const shape = settings.length > 0 ? `{ ${settings.join('; ')} }` : 'Record<string, never>';
  return `{ props: ${shape}; fields: [${values.join(', ')}] }`;
}

function functionType({ parameters = {}, returns }: Format.FunctionDeclaration, write: Write): string {
  const list = Object.entries(parameters).map(([name, schema]) => `_${name}: ${write(typeOfSchema(schema))}`);
  return `(${list.join(', ')}) => ${write(typeOfSchema(returns))} | null`;
}

function table<Entry>(entries: Record<string, Entry>, typeOf: (entry: Entry) => string): string {
  return `{\n${Object.entries(entries)
    .map(([id, entry]) => `  ${id}: ${typeOf(entry)};\n`)
    .join('')}}`;
}

/** Nothing for what the journey does not declare. */
export function customDeclarations(
  { blocks = {}, functions = {} }: Format.Custom,
  write: Write,
): [name: string, about: string, type: string][] {
  const all: [string, string, string, object][] = [
    ['Blocks', "What each custom block's component is given.", table(blocks, (each) => blockType(each, write)), blocks],
    ['Functions', 'What functions.ts must export.', table(functions, (each) => functionType(each, write)), functions],
  ];
  return all.flatMap(([name, about, type, entries]) => (Object.keys(entries).length > 0 ? [[name, about, type]] : []));
}
