const isQuestion = (label: string): boolean => /[?:]\s*$/.test(label) || label.split(' ').length > 6;

/** "Business name" loses its capital, "ZIP code" keeps its own. */
const noun = (label: string): string =>
  /^\p{Lu}\p{Ll}/u.test(label) ? label.charAt(0).toLowerCase() + label.slice(1) : label;

const quoted = (label: string): string => `«${label.replace(/\s*:\s*$/, '')}»`;

/**
 * How the shipped messages fit a label into a sentence, as in `{{label:subject}}`. Spanish always quotes it after a
 * noun of its own, as the label's gender and number are unknown.
 */
export const LABEL_FORMS: ReadonlyMap<string, (label: string) => string> = new Map([
  ['subject', (label: string) => (isQuestion(label) ? `Your answer to “${label}”` : label)],
  ['wanted', (label: string) => (isQuestion(label) ? `an answer to “${label}”` : noun(label))],
  ['given', (label: string) => (isQuestion(label) ? `your answer to “${label}”` : noun(label))],
  ['sujeto', (label: string) => `${label.includes('?') ? 'La respuesta a' : 'El campo'} ${quoted(label)}`],
  ['pedido', (label: string) => `${label.includes('?') ? 'Responda a' : 'Complete el campo'} ${quoted(label)}`],
  ['cita', quoted],
]);
