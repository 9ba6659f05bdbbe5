import { isList, type Json, member } from '../expression/json.ts';
import { entryFor } from '../runtime/fields/read-field.ts';
import { MAX_ROWS } from '../runtime/model/shown.ts';
import type { StoreService } from '../runtime/program/actions.ts';
import type { AnswerNode, Outline } from '../runtime/program/outline.ts';
import { type Submission, toldKey } from '../runtime/service/wire.ts';
import { BLANK_STATE, type CallError, type Entry, type Secret, type State } from '../runtime/state/state.ts';
import { toldVariable } from './checking-program.ts';
import { demand } from './read-submission.ts';

const MAX_ROWS_IN_ALL = 5 * MAX_ROWS;

type Entered = Pick<State, 'entries' | 'secrets'>;

/** Every field is given an entry, or one that the visitor emptied would follow its default. */
function entered(outline: Outline, { answers, sensitive = {} }: Submission, store: StoreService): Entered {
  const entries: Record<string, Record<string, Entry>> = {};
  const secrets: Record<string, Secret> = {};
  let rowCount = 0;

  function enter(node: AnswerNode, value: Json, fullName: string, suffix: string): void {
    for (const { block, step, row } of node.fields) {
      const key = block.id + suffix;
      const table = (entries[step.screen.id] ??= {});
      if (row) {
        const rows = isList(value) ? value.slice(0, MAX_ROWS) : [];
        demand((rowCount += rows.length) <= MAX_ROWS_IN_ALL, 'the rows of all lists', `${MAX_ROWS_IN_ALL} or fewer`);
        table[key] = { raw: rows.map((_, index) => String(index)) };
        rows.forEach((each, index) => enter(row, each, `${fullName}.${index}`, `${suffix}@${index}`));
      } else if (block.sensitive && !store.sensitive.includes(block.id)) secrets[key] = { sentBy: step.id };
      else if (!block.mirrors) table[key] = entryFor(block, block.sensitive ? member(sensitive, fullName) : value);
    }
    for (const [name, child] of node.children)
      enter(child, member(value, name), fullName ? `${fullName}.${name}` : name, suffix);
  }

  enter(outline.answers, answers, '', '');
  return { entries, secrets };
}

/** The visit that a submission claims: every step on the main way submitted, so that only its answers can stop it. */
export function stateOf(outline: Outline, submission: Submission, store: StoreService): State {
  const { visit, told = {}, results = {} } = submission;
  const claims = Object.entries(results).filter(([slot]) => store.calls.some(({ id }) => id === slot.split('@')[0]));
  const steps = [...outline.steps.values()].filter(({ screen }) => screen.screen.main);
  const failures = claims.flatMap(([slot, { failure }]): [string, State['failures'][string]][] => {
    if (!failure) return [];
    const error = { kind: failure.kind as CallError['kind'], status: failure.status, message: '', body: null };
    return [[slot, { count: failure.count, error }]];
  });
  return {
    ...BLANK_STATE,
    ...entered(outline, submission, store),
    visit: { ...BLANK_STATE.visit, id: visit.id, locale: visit.locale, start: visit.start },
    screen: submission.step,
    today: visit.today,
    submitted: Object.fromEntries(steps.map(({ id }) => [id, {}])),
    vars: Object.fromEntries(store.told.map(toldKey).map((key) => [toldVariable(key), member(told, key)])),
    results: Object.fromEntries(claims.map(([slot, { value, proof }]) => [slot, { value, ...(proof && { proof }) }])),
    failures: Object.fromEntries(failures),
  };
}
