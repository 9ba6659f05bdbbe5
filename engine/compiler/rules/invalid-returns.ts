import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import draft from 'ajv/dist/refs/json-schema-draft-07.json' with { type: 'json' };
import { suggest } from '../../expression/index.ts';
import { isList, type Json, member } from '../../expression/json.ts';
import type { Path } from '../finding.ts';
import { listed, quoted } from '../source/format/wording.ts';
import type { Rule } from './rule.ts';

const { definitions, allOf } = draft.properties;

/** Draft 7, with the two later keys that hold schemas which are read for their types. */
const META = { ...draft, properties: { ...draft.properties, $defs: definitions, prefixItems: allOf } };

let validator: ValidateFunction | undefined;

export const invalidReturns: Rule = {
  id: 'invalid-returns',
  description: 'The `returns` of a call is not a JSON Schema.',
  severity: 'error',
  check({ calls }, report) {
    for (const { source, path } of calls.all) {
      const returns = 'returns' in source ? source.returns : undefined;
      if (returns === undefined) continue;
      const options = { meta: false, validateSchema: false, validateFormats: false, strict: false, allErrors: true };
      validator ??= new Ajv(options).compile(META);
      validator(returns);
      for (const error of innermost(validator.errors ?? [])) {
        const { steps, value } = follow(returns, error.instancePath);
        report({ path: [...path, 'returns', ...steps] }, `This is not JSON Schema: ${explain(error, steps, value)}`);
      }
    }
  },
};

/** The first error at each place that has none inside it. The others only say which alternatives failed too. */
function innermost(errors: ErrorObject[]): ErrorObject[] {
  const places = errors.map(({ instancePath }) => instancePath);
  return errors.filter(
    ({ instancePath }, index) =>
      places.indexOf(instancePath) === index && !places.some((other) => other.startsWith(`${instancePath}/`)),
  );
}

function follow(root: Json, pointer: string): { steps: Path; value: Json } {
  const steps: (string | number)[] = [];
  let value = root;
  for (const escaped of pointer.split('/').slice(1)) {
    const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    steps.push(isList(value) ? Number(key) : key);
    value = member(value, key);
  }
  return { steps, value };
}

function explain({ keyword, schemaPath, message = '' }: ErrorObject, steps: Path, value: Json): string {
  const key = steps.findLast((step) => typeof step === 'string');
  if (keyword === 'enum') {
    const types = draft.definitions.simpleTypes.enum;
    const near = typeof value === 'string' ? suggest(value, types) : '';
    return `there is no type ${quoted(value)}.${near || ` Use ${listed(types.map(quoted))}.`}`;
  }
  if (schemaPath === '#/type') return `${quoted(key)} must hold a schema, such as { "type": "string" }.`;
  if (key === 'required') return '"required" is a list of names, each given once, beside "properties".';
  return `${quoted(key)} ${message}.`;
}
