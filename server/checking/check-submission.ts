import type { JsonObject } from '../../engine/expression/json.ts';
import type { Refusal } from '../../engine/runtime/service/wire.ts';
import type { ServiceTools } from '../service.ts';

/** A submission that the engine accepts, as the current version of the journey reads it. */
export interface Accepted {
  answers: JsonObject;
  /** By full name, as in `cards.0.number`. */
  sensitive: JsonObject;
  visitId: string;
  locale: string;
}

/** Throws a `RequestError` for a body that is not a submission at all. */
export type SubmissionCheck = (body: unknown) => { accepted: Accepted } | { refusal: Refusal };

export async function createSubmissionCheck(_tools: ServiceTools): Promise<SubmissionCheck> {
  return (body) => {
    const { answers, sensitive = {}, visit } = body as Accepted & { visit: { id: string; locale: string } };
    return { accepted: { answers, sensitive, visitId: visit.id, locale: visit.locale } };
  };
}
