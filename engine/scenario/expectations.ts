import type { Expectation } from '../../schemas/types.ts';
import type { Compiled } from '../expression/index.ts';
import { isSame, type Json } from '../expression/json.ts';
import type { HttpRequest, Visit } from '../runtime/index.ts';
import { listed, show, StepFailure } from './failure.ts';
import { pageTexts, squeezed } from './page.ts';
import type { Tab } from './tab.ts';

export interface Observed {
  tab: Tab;
  requests: readonly HttpRequest[];
  checkCondition: (source: string) => Compiled;
  /** Throws unless the journey has a call of this name. */
  requireCall: (id: string, ...path: string[]) => void;
}

function problemsNote({ view }: Visit): string {
  const messages = [...view.problems().map(({ message }) => message), view.notice()?.message ?? []].flat();
  const waiting = view.isLoading() ? ' It is waiting for a reply or a retry: add a "wait" step.' : '';
  return (messages.length > 0 ? ` It says: ${listed(messages)}.` : '') + waiting;
}

function expectScreen({ tab }: Observed, wanted: string): void {
  const { id } = tab.visit.view.screen();
  if (id === wanted && tab.left === null) return;
  const actual = tab.left === null ? `is on "${id}".${problemsNote(tab.visit)}` : `has left for ${tab.left}.`;
  throw new StepFailure(`Expected the screen "${wanted}", but the visitor ${actual}`, 'screen');
}

function expectErrors({ tab }: Observed, wanted: Readonly<Record<string, string | true>>): void {
  const shown = new Map(
    tab.visit.view.problems().flatMap(({ name, message }) => (name === null ? [] : [[name, message]])),
  );
  for (const [name, message] of Object.entries(wanted)) {
    const actual = shown.get(name);
    if (actual === undefined) {
      throw new StepFailure(
        `Expected an error on "${name}". The fields that show one are: ${listed([...shown.keys()])}.`,
        'errors',
        name,
      );
    }
    if (message !== true && squeezed(message) !== squeezed(actual)) {
      throw new StepFailure(
        `Expected the error on "${name}" to be ${show(message)}, but it is ${show(actual)}.`,
        'errors',
        name,
      );
    }
  }
  const [name, message] = [...shown].find(([each]) => !Object.hasOwn(wanted, each)) ?? [];
  if (name !== undefined)
    throw new StepFailure(`Expected no error on "${name}", but it shows ${show(message ?? '')}.`, 'errors');
}

function expectThat({ tab, checkCondition }: Observed, source: string, index: number): void {
  const { expr, problems } = checkCondition(source);
  if (problems[0]) throw new StepFailure(problems[0].message, 'that', index);
  if (tab.visit.evaluate(expr) === true) return;
  const isComparison = 'left' in expr && !['&&', '||', '??'].includes(expr.op);
  const detail = isComparison ? `its left side is ${show(tab.visit.evaluate(expr.left))}` : 'it does not';
  throw new StepFailure(`Expected ${source} to hold, but ${detail}.`, 'that', index);
}

function expectText({ tab }: Observed, key: 'shows' | 'hides', text: string, index: number): void {
  const texts = pageTexts(tab.visit.view);
  if (texts.join(' ').includes(squeezed(text)) === (key === 'shows')) return;
  const message =
    key === 'shows'
      ? `Expected the screen to show ${show(text)}, but it shows: ${listed(texts)}.`
      : `Expected the screen to hide ${show(text)}, but it shows it.`;
  throw new StepFailure(message, key, index);
}

function expectSent({ requests, requireCall }: Observed, id: string, wanted: readonly Json[]): void {
  requireCall(id, 'sent', id);
  const exact = requests.filter(({ call }) => call === id);
  const bodies = (exact.length > 0 ? exact : requests.filter(({ name }) => name === id)).map(({ data }) => data);
  if (isSame(bodies, wanted)) return;
  throw new StepFailure(`Expected "${id}" to have sent ${show(wanted)}, but it sent ${show(bodies)}.`, 'sent', id);
}

function expectLeft({ tab }: Observed, wanted: string): void {
  if (tab.left === wanted) return;
  const actual =
    tab.left === null
      ? `is still on "${tab.visit.view.screen().id}".${problemsNote(tab.visit)}`
      : `left for ${tab.left}.`;
  throw new StepFailure(`Expected the visitor to leave for ${wanted}, but the visitor ${actual}`, 'left');
}

/** Throws at the first part of an `expect` that does not hold. */
export function checkExpectation(observed: Observed, expectation: Expectation): void {
  const { screen, left, errors, that = [], shows = [], hides = [], sent = {} } = expectation;
  if (screen !== undefined) expectScreen(observed, screen);
  if (left !== undefined) expectLeft(observed, left);
  if (errors) expectErrors(observed, errors);
  that.forEach((source, index) => expectThat(observed, source, index));
  shows.forEach((text, index) => expectText(observed, 'shows', text, index));
  hides.forEach((text, index) => expectText(observed, 'hides', text, index));
  for (const [id, bodies] of Object.entries(sent)) expectSent(observed, id, bodies);
}
