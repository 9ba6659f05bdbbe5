import { isList, isObject, type Json, member } from '../expression/json.ts';
import type { Submission } from '../runtime/service/wire.ts';

/** A body that no page would send. Its message names the part at fault, and repeats no value. */
export class MalformedBody extends Error {
  override readonly name = 'MalformedBody';
}

export function demand(holds: boolean, part: string, wanted: string): asserts holds {
  if (!holds) throw new MalformedBody(`In the request's body, ${part} must be ${wanted}.`);
}

const MAX_ID_LENGTH = 200;

const isId = (value: Json): boolean => typeof value === 'string' && value.length <= MAX_ID_LENGTH;

/** The commonest form of tag, which spares asking `Intl`. */
const PLAIN_LOCALE = /^[a-z]{2}(-[A-Z]{2})?$/;

export function isLocale(value: Json): value is string {
  if (typeof value === 'string' && PLAIN_LOCALE.test(value)) return true;
  try {
    return isId(value) && Intl.getCanonicalLocales(value as string).length > 0;
  } catch {
    return false;
  }
}

function isClaim(claim: Json): boolean {
  const [proof, failure] = [member(claim, 'proof'), member(claim, 'failure')];
  const isProof = isId(member(proof, 'call')) && isId(member(proof, 'signature')) && isList(member(proof, 'inputs'));
  const isFailure = typeof member(failure, 'count') === 'number' && isId(member(failure, 'kind'));
  return isObject(claim) && 'value' in claim && (proof === null || isProof) && (failure === null || isFailure);
}

export function readSubmission(body: unknown): Submission {
  demand(isObject(body), 'the whole', 'a JSON object');
  demand(isObject(body.answers), '"answers"', 'an object');
  demand(Number.isSafeInteger(body.version), '"version"', 'a whole number');
  demand(isId(member(body, 'step')), '"step"', "a screen's id");
  const visit = member(body, 'visit');
  for (const key of ['id', 'today', 'start']) demand(isId(member(visit, key)), `"visit.${key}"`, 'a short text');
  demand(isLocale(member(visit, 'locale')), '"visit.locale"', 'a language tag such as "en-US"');
  for (const key of ['sensitive', 'told', 'results', 'searches']) {
    const table = body[key] === undefined ? {} : body[key];
    demand(isObject(table), `"${key}"`, 'an object');
    const holdsClaims = key === 'results' || key === 'searches';
    demand(!holdsClaims || Object.values(table).every(isClaim), `each entry of "${key}"`, 'an object with a "value"');
  }
  return body as unknown as Submission;
}
