import type { Causes } from '../settle.ts';
import type { Remark, Source } from '../source.ts';

export const SCHEMA_CAUSES: Causes = new Map(
  Object.entries({
    label: ['title'],
    hint: ['description'],
    default: ['default'],
    min: ['minimum', 'minItems'],
    max: ['maximum', 'maxItems'],
    minLength: ['minLength'],
    maxLength: ['maxLength'],
    pattern: ['pattern'],
  }),
);

const LOOKS =
  /^(ui:)?(classNames|style|autofocus|inline|rows|label|orderable|inputType|hideError|\w+Template|examples)$/;

export function explainKeyword({ key, parent }: Source): Remark {
  if (LOOKS.test(key)) return { kind: 'look', message: "The journey's theme decides this." };
  const omitted = (message: string): Remark => ({ kind: 'omitted', message });
  if (parent?.key === 'definitions' || parent?.key === '$defs')
    return omitted('Nothing that is asked for refers to this definition.');
  if (/^(ui:)?(readOnly|readonly|disabled)$/.test(key))
    return omitted('Journeys have no read-only fields, so the visitor can change this one.');
  if (/^(additional|pattern|unevaluated)(Properties|Items)$/.test(key))
    return omitted('A journey asks only for what is named in advance.');
  return omitted('A journey has nothing like this here.');
}
