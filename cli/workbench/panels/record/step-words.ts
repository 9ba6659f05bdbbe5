import { quoted, valueInWords } from '../../../../engine/explain/why/names.ts';
import { isList, type Json, member } from '../../../../engine/expression/json.ts';
import type { Expectation, ScenarioStep } from '../../../../schemas/types.ts';

const listed = (texts: readonly string[]): string => texts.map(quoted).join(', ');

function expected({ screen, dialog, left, errors, shows, hides, sent }: Expectation): string[] {
  return [
    screen !== undefined && `the screen ${screen}`,
    dialog !== undefined && (dialog === null ? 'no dialog' : `the dialog ${dialog}`),
    left !== undefined && `to have left for ${left}`,
    errors && `errors on ${Object.keys(errors).join(', ')}`,
    shows && `to see ${listed(shows)}`,
    hides && `not to see ${listed(hides)}`,
    sent && `what ${Object.keys(sent).join(', ')} sent`,
  ].filter((line) => typeof line === 'string');
}

/** Files are told by their names. */
function answerInWords(value: Json): string {
  return valueInWords(isList(value) ? value.map((item) => member(item, 'name') ?? item) : value === '' ? null : value);
}

/** A recorded step as a verb and the lines that follow it. */
export function stepInWords(step: ScenarioStep): [verb: string, lines: string[]] {
  if ('expect' in step) return ['Expect', expected(step.expect)];
  if ('answer' in step) {
    const answers = Object.entries(step.answer);
    if (answers.length === 0) return ['Leave', ['the field']];
    return ['Answer', answers.map(([name, value]) => `${name}: ${answerInWords(value)}`)];
  }
  if ('open' in step) return ['Open', [step.open]];
  if ('press' in step) return ['Press', [quoted(step.press)]];
  if ('remove' in step) return ['Remove', [step.remove]];
  if ('language' in step) return ['Language', [step.language]];
  if ('wait' in step) return ['Wait', [`${Number(step.wait) / 1000} s`]];
  return [(Object.keys(step)[0] ?? '').replace(/^./, (first) => first.toUpperCase()), []];
}
