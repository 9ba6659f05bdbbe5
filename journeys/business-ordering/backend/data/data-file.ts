import { readFile } from 'node:fs/promises';
import { Ajv, type SchemaObject } from 'ajv';
import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { describeSchemaError, type Fault } from './faults.ts';

interface DataFormat<Data> {
  /** What to call the file in an error, such as "catalogue". */
  name: string;
  schema: SchemaObject;
  /** Finds what a schema cannot. It runs only on data that fits the schema. */
  check: (data: Data) => Fault[];
}

/** Reads a hand-edited JSON file, comments and all. Throws one error that gives each fault's line and column. */
export async function readDataFile<Data>(file: string, format: DataFormat<Data>): Promise<Data> {
  const text = await readText(file, format.name);
  const refuse = (faults: { offset: number; message: string }[]): Error => {
    const lines = faults.map(({ offset, message }) => `${file}:${position(text, offset)} ${message}`);
    return new Error([`The ${format.name} cannot be used. Correct it and start again.`, ...lines].join('\n'));
  };

  const syntaxErrors: ParseError[] = [];
  const tree = parseTree(text, syntaxErrors, { allowTrailingComma: true });
  const [syntaxError] = syntaxErrors;
  if (syntaxError || !tree) {
    const cause = syntaxError ? printParseErrorCode(syntaxError.error).replace(/\B[A-Z]/g, ' $&') : 'empty';
    throw refuse([{ offset: syntaxError?.offset ?? 0, message: `This is not valid JSON: ${cause.toLowerCase()}.` }]);
  }

  const data: unknown = getNodeValue(tree);
  const fits = new Ajv({ allErrors: true, verbose: true }).compile<Data>(format.schema);
  const faults = repeatedKeys(tree, []);
  if (fits(data)) {
    faults.push(...format.check(data));
    if (faults.length === 0) return data;
  } else {
    faults.push(...(fits.errors ?? []).map(describeSchemaError));
  }
  throw refuse(faults.map(({ path, message }) => ({ offset: findNodeAtLocation(tree, path)?.offset ?? 0, message })));
}

async function readText(file: string, name: string): Promise<string> {
  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new Error(`The ${name} ${file} cannot be read. Put it back, or let this user read it.`, { cause });
  });
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  try {
    // The decoder drops a byte-order mark.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`The ${name} ${file} is in an encoding that cannot be read. Save it as UTF-8.`, { cause });
  }
}

function position(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}

function repeatedKeys({ type, children = [] }: Node, path: JSONPath): Fault[] {
  if (type === 'array') return children.flatMap((child, index) => repeatedKeys(child, [...path, index]));
  const keys = children.map((property) => String(property.children?.[0]?.value));
  return keys.flatMap((key, index) => {
    const value = children[index]?.children?.[1];
    if (keys.indexOf(key) < index) return [{ path: [...path, key], message: `"${key}" is given twice. Keep one.` }];
    return value ? repeatedKeys(value, [...path, key]) : [];
  });
}
