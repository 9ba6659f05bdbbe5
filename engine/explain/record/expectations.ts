import type { Expectation } from '../../../schemas/types.ts';
import { asWritten } from '../../explore/plan.ts';
import { isList, isObject, type Json } from '../../expression/json.ts';
import type { View } from '../../runtime/index.ts';
import { fieldsOf, pageTexts, problemsOf, squeezed } from '../../scenario/page.ts';
import type { Tab } from '../../scenario/tab.ts';
import { exchangesIn } from '../exchanges.ts';
import { type Moment, worldAt } from '../moment.ts';
import { taintOf } from '../secrets.ts';

const MOST_TEXTS = 3;
const MOST_CALLS = 3;
const LONGEST_TEXT = 120;
/** Longer bodies than this, as JSON, would make a scenario that nobody reads and any change breaks. */
const LONGEST_BODIES = 600;

/** Where the visitor is. */
export interface Whereabouts {
  screen: string;
  dialog: string | null;
  notice: string | null;
}

export function whereaboutsOf(view: View): Whereabouts {
  return {
    screen: view.screen().id,
    dialog: view.dialogs().at(-1)?.id ?? null,
    notice: view.notice()?.message ?? null,
  };
}

export const labelsOf = (view: View): string[] => fieldsOf(view).map(({ label }) => squeezed(label));

/** What has changed since `before`. Errors are told after an attempt to go on. */
export function movement({ left, view }: Tab, before: Whereabouts | undefined, hasTried: boolean): Expectation {
  if (left !== null) return { left };
  const { screen, dialog, notice } = whereaboutsOf(view);
  const problems = hasTried ? problemsOf(view) : [];
  const errors = problems.flatMap(({ name }) => (name === null ? [] : [[name, true] as const]));
  const messages = problems.flatMap(({ name, message }) => (name === null ? [message] : []));
  const shows = [...messages, ...(notice !== null && notice !== before?.notice ? [notice] : [])].map(squeezed);
  return {
    ...((screen !== before?.screen || problems.length > 0) && { screen }),
    ...(dialog !== (before?.dialog ?? null) && { dialog }),
    ...(errors.length > 0 && { errors: Object.fromEntries(errors) }),
    ...(shows.length > 0 && { shows }),
  };
}

/** The questions that some answers brought up or took away. */
export function disclosure(view: View, before: readonly string[]): Expectation {
  const page = pageTexts(view).join(' ');
  const some = (labels: readonly string[]): string[] =>
    [...new Set(labels)].filter((label) => label !== '').slice(0, MOST_TEXTS);
  const shows = some(labelsOf(view).filter((label) => !before.includes(label) && page.includes(label)));
  const hides = some(before.filter((label) => !page.includes(label)));
  return { ...(shows.length > 0 && { shows }), ...(hides.length > 0 && { hides }) };
}

function textsIn(value: Json): string[] {
  if (isList(value) || isObject(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' ? [value] : [];
}

/** The last title, what the page quotes of the last write's reply (a reference, say), and what the last writes sent. */
export function ending({ left, view }: Tab, moments: readonly Moment[]): Expectation {
  const last = moments.at(-1);
  if (!last) return {};
  const { outline, program } = worldAt(last.run, last.after);
  const writes = exchangesIn(moments).filter(({ call }) => call && !call.retry && call.id !== program.logging?.call.id);
  const bodiesOf = (id: string): Json[] => writes.flatMap(({ request }) => (request.call === id ? [request.data] : []));
  const isTellable = (id: string): boolean => {
    const text = JSON.stringify(bodiesOf(id));
    const isSecret = writes.some((each) => each.request.call === id && taintOf(outline, each)(each.call?.body));
    return !isSecret && text.length <= LONGEST_BODIES && !/visit-\d/.test(text);
  };
  const ids = [...new Set(writes.map(({ request }) => request.call))].filter(isTellable).slice(-MOST_CALLS);
  const sent = ids.length > 0 && { sent: Object.fromEntries(ids.map((id) => [id, bodiesOf(id).map(asWritten)])) };
  if (left !== null) return { left, ...sent };

  const outcome = writes.at(-1)?.outcome;
  const told = textsIn(outcome && 'status' in outcome ? (outcome.body ?? null) : null).filter((text) =>
    /\d.*\d|-\d/.test(text),
  );
  const quotes = pageTexts(view).filter(
    (text) => text.length <= LONGEST_TEXT && told.some((each) => each.length > 2 && text.includes(each)),
  );
  const title = squeezed((view.dialogs().at(-1) ?? view.screen()).title);
  const shows = [...new Set([title, ...quotes])].filter((text) => text !== '').slice(0, MOST_TEXTS);
  return { screen: view.screen().id, ...(shows.length > 0 && { shows }), ...sent };
}
