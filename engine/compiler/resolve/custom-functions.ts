import type * as Format from '../../../schemas/types.ts';
import type { Signature } from '../../expression/index.ts';
import { CUSTOM_PREFIX } from '../../expression/ast.ts';
import { typeOfSchema } from '../../expression/types.ts';

/** Beside `journey.json`, the first of these exports the journey's custom functions. */
export const FUNCTION_FILES = ['functions.ts', 'functions.js'];

export function customSignatures({ custom }: Format.Journey): Signature[] {
  return Object.entries(custom?.functions ?? {}).map(([name, { parameters = {}, returns, description = '' }]) => ({
    name: CUSTOM_PREFIX + name,
    parameters: Object.entries(parameters).map(([each, schema]) => ({ name: each, takes: [typeOfSchema(schema)] })),
    result: typeOfSchema(returns),
    description,
  }));
}
