/** Something that happens to a visit which was saved under the old version and is opened under the new. */
export interface Hazard {
  kind: 'visit-lost' | 'answer-lost' | 'answer-changed' | 'sent-back' | 'redirected' | 'step-repeated' | 'result-stale';
  /** A sentence, in Markdown. */
  text: string;
  /** The answer's name, or the id of the screen or section, in the old version if it is there. */
  answer?: string;
  step?: string;
}
