import { Ajv, type ValidateFunction } from 'ajv';
import { SCHEMAS } from '../../schemas/index.ts';

/** The format's schemas in a standard validator, which refuses any keyword that it does not know. */
export function validatorFor(kind: string): ValidateFunction {
  const ajv = new Ajv({ allowUnionTypes: true, keywords: ['patternErrorMessage'] });
  for (const [file, schema] of Object.entries(SCHEMAS)) ajv.addSchema({ ...schema, $id: `file:///${file}` });
  return ajv.compile({ $ref: `file:///${kind}.schema.json` });
}
