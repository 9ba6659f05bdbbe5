import { FUNCTIONS } from './functions.ts';
import { METHODS } from './methods.ts';
import type { Signature } from './signature.ts';

export { describeResult, usageOf, type Parameter, type Signature } from './signature.ts';

/** Every method and function, for the checker and for an editor's hover and completion. */
export const SIGNATURES: readonly Signature[] = [...METHODS, ...FUNCTIONS];

/** The methods of text or of lists; without `on`, the functions. */
export function signaturesOn(on?: Signature['on']): Signature[] {
  return SIGNATURES.filter((signature) => signature.on === on);
}
