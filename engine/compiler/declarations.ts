import type * as Format from '../../schemas/types.ts';
import { objectOf, type Type } from '../expression/types.ts';
import type { Program } from '../runtime/program/program.ts';
import { customDeclarations } from './custom-declarations.ts';
import type { Model } from './model/model.ts';

/** The type of everything that a journey's expressions can read, by id. */
export interface JourneyTypes {
  /** Without sensitive answers. */
  answers: Type;
  results: Record<string, Type>;
  vars: Record<string, Type>;
  values: Record<string, Type>;
  config: Type;
  custom: Format.Custom;
}

export function typesOf({ types, answers, calls, values, journey }: Model): JourneyTypes {
  return {
    answers: types.slot(answers),
    results: Object.fromEntries(calls.all.map((call) => [call.id, types.result(call)])),
    vars: Object.fromEntries(Object.keys(journey.vars ?? {}).map((id) => [id, types.variable(id)])),
    values: Object.fromEntries(Array.from(values, ([id, value]) => [id, types.value(value)])),
    config: types.config,
    custom: journey.custom ?? {},
  };
}

/** Whether an object's keys may be left out, and whether they may hold `null`. */
interface Keys {
  optional: boolean;
  nullable: boolean;
}

/** Types are shared, so one that is small in memory can be vast when written out. Beyond this it is `unknown`. */
const MAX_NESTED_KEYS = 5000;

/** Plain TypeScript for a journey's data. */
export function typeDeclarations(program: Program, types: JourneyTypes): string {
  const data = { optional: true, nullable: true };
  const declarations: [name: string, about: string, type: string][] = [
    ['ScreenId', "A screen's id.", union(program.screens.map((screen) => screen.step))],
    ['DialogId', "A dialog's id.", union((program.dialogs ?? []).map((dialog) => dialog.step))],
    [
      'CallId',
      "A call's id. That of a part's call begins with the name of its use.",
      union(Object.keys(types.results)),
    ],
    [
      'Answers',
      'The live answers. An answer that is not live is left out, and so is every sensitive one.',
      write(types.answers, { optional: true, nullable: false }),
    ],
    ['Results', "Each call's last successful result.", write(objectOf(types.results), data)],
    ['Vars', 'The variables.', write(objectOf(types.vars), { ...data, optional: false }, data)],
    ['Values', 'The derived values.', write(objectOf(types.values), { ...data, optional: false }, data)],
    ['Config', 'The settings.', write(types.config, { optional: false, nullable: false })],
    ...customDeclarations(types.custom, (type) => write(type, data)),
  ];
  const header = `// Generated from the journey "${program.id}" by \`journey types\`. Do not edit.\n`;
  return [
    header,
    ...declarations.map(([name, about, type]) => `/** ${about} */\nexport type ${name} = ${type};\n`),
  ].join('\n');
}

function union(options: readonly (string | number)[]): string {
  return options.map((option) => JSON.stringify(option)).join(' | ') || 'never';
}

function write(root: Type, outermost: Keys, inner = outermost): string {
  let room = 0;

  function writeAt(type: Type, indent: string): string {
    switch (type.kind) {
      case 'any':
        return 'unknown';
      case 'null':
      case 'boolean':
        return type.kind;
      case 'date':
        return 'string';
      case 'number':
      case 'text':
        return type.options ? union(type.options) : type.kind === 'text' ? 'string' : 'number';
      case 'list':
        return `Array<${type.item.kind === 'null' ? 'unknown' : writeAt(type.item, indent)}>`;
      case 'object': {
        if (indent !== '' && room < 0) return 'unknown';
        const lines = Object.entries(type.properties).map(([name, item]) => writeKey(name, item, indent));
        if (type.rest) {
          const rest = lines.length > 0 ? 'unknown' : writeAt(type.rest, `${indent}  `);
          lines.push(`${indent}  [key: string]: ${rest};\n`);
        }
        return lines.length > 0 ? `{\n${lines.join('')}${indent}}` : 'Record<string, never>';
      }
    }
  }

  function writeKey(name: string, type: Type, indent: string): string {
    room = indent === '' ? MAX_NESTED_KEYS : room - 1;
    const { optional, nullable } = indent === '' ? outermost : inner;
    const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
    const orNull = nullable && type.kind !== 'any' && type.kind !== 'null' ? ' | null' : '';
    return `${indent}  ${key}${optional ? '?' : ''}: ${writeAt(type, `${indent}  `)}${orNull};\n`;
  }

  return writeAt(root, '');
}
