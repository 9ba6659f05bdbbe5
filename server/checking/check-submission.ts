import type { Refusal } from '../../engine/runtime/service/wire.ts';
import { type Accepted, createCheck } from '../../engine/submission/check.ts';
import type { ServiceTools } from '../service.ts';
import { refusingMalformed } from './malformed.ts';
import { createSignatures } from './signatures.ts';

export type { Accepted };

/** Throws a `RequestError` for a body that is not a submission at all. */
export type SubmissionCheck = (body: unknown) => { accepted: Accepted } | { refusal: Refusal };

export async function createSubmissionCheck(tools: ServiceTools): Promise<SubmissionCheck> {
  const { journey, now } = tools;
  const check = createCheck(journey, (await createSignatures(tools)).isSigned);
  const message = 'The journey would not have accepted these answers, so nothing was stored.';
  return (body) => {
    const verdict = refusingMalformed(() => check(body, now().getTime()));
    if ('accepted' in verdict) return verdict;
    return {
      refusal: { code: 'INVALID_SUBMISSION', message, version: journey.program.version, errors: verdict.errors },
    };
  };
}
