import Core, { type Options } from 'ajv/dist/core.js';
import standalone from 'ajv/dist/standalone/index.js';
import validation from 'ajv/dist/vocabularies/validation/index.js';
import type { CompiledJourney, Program, Validator } from '../runtime/program/program.ts';

/** Ajv's standalone code takes this from its own package, which a built site does not have. */
const LENGTH_HELPER = 'require("ajv/dist/runtime/ucs2length").default';

/** Node gives a CommonJS module's default export inside an object, and bundlers give it bare. */
function unwrapped<Export extends object>(loaded: Export | { default: Export }): Export {
  return 'default' in loaded ? loaded.default : loaded;
}

/** The schemas are the compiler's own, so Ajv needs no meta-schema and only its plainest keywords. */
function createAjv(options: Options = {}): Core {
  const ajv = new (unwrapped(Core))({ meta: false, validateSchema: false, messages: false, ...options });
  return ajv.addVocabulary(unwrapped(validation));
}

/** Compiles each of the program's limits when it is first wanted. */
export function validatorsOf({ limits }: Program): CompiledJourney['validator'] {
  const validators: Validator[] = [];
  let ajv: Core | undefined;
  return (index) => {
    const schema = limits[index];
    if (!schema) throw new RangeError(`The program has no limits numbered ${index}.`);
    return (validators[index] ??= (ajv ??= createAjv()).compile(schema));
  };
}

/** The source of an ES module that exports `validator(index)`. It imports nothing and evaluates no text. */
export function validatorsModule({ limits }: Program): string {
  const ajv = createAjv({ code: { source: true, esm: true, lines: true } });
  const names = limits.map((_, index) => `limits${index}`);
  for (const [index, schema] of limits.entries()) ajv.addSchema(schema, names[index]);
  const code = standalone(ajv, Object.fromEntries(names.map((name) => [name, name])));
  return [
    code.replaceAll(LENGTH_HELPER, '(text) => Array.from(text).length'),
    `const validators = [${names.join(', ')}];`,
    'export function validator(index) {\n  return validators[index];\n}\n',
  ].join('\n');
}
