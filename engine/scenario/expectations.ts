import type { Expectation } from '../../schemas/types.ts';
import type { Expr } from '../expression/ast.ts';
import { isSame, type Json } from '../expression/json.ts';
import type { HttpRequest, Problem } from '../runtime/index.ts';
import { OWN_ORIGIN, parseUrl } from '../runtime/model/urls.ts';
import { listed, show, StepFailure } from './failure.ts';
import { squeezed } from './page.ts';
import { requireCall, type Subject } from './plays.ts';

/** How things stand at an `expect`. After the visitor has left, it is the screen that they left from. */
export interface Observed {
  screen: string;
  left: string | null;
  problems: readonly Pick<Problem, 'name' | 'message'>[];
  notice: string | null;
  isLoading: boolean;
  texts: readonly string[];
  requests: readonly Pick<HttpRequest, 'call' | 'name' | 'data'>[];
  /** It is asked only about what `expressionsIn` lists. */
  evaluate: (expr: Expr) => Json;
}

function problemsNote({ problems, notice, isLoading }: Observed): string {
  const messages = [...problems.map(({ message }) => message), notice ?? []].flat();
  const waiting = isLoading ? ' It is waiting for a reply or a retry: add a "wait" step.' : '';
  return (messages.length > 0 ? ` It says: ${listed(messages)}.` : '') + waiting;
}

function expectScreen(observed: Observed, wanted: string): void {
  const { screen, left } = observed;
  if (screen === wanted && left === null) return;
  const actual = left === null ? `is on "${screen}".${problemsNote(observed)}` : `has left for ${left}.`;
  throw new StepFailure(`Expected the screen "${wanted}", but the visitor ${actual}`, 'screen');
}

function expectErrors({ problems }: Observed, wanted: Readonly<Record<string, string | true>>): void {
  const shown = new Map(problems.flatMap(({ name, message }) => (name === null ? [] : [[name, message]])));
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

function leftSideOf(expr: Expr): Expr | undefined {
  return 'left' in expr && !['&&', '||', '??'].includes(expr.op) ? expr.left : undefined;
}

/** Everything that checking an expectation may evaluate, for a runner that has to fetch the values beforehand. */
export function expressionsIn({ checkCondition }: Subject, { that = [] }: Expectation): Expr[] {
  const sound = that.map((source) => checkCondition(source)).filter(({ problems }) => problems.length === 0);
  return sound.flatMap(({ expr }) => [expr, leftSideOf(expr) ?? []].flat());
}

function expectThat({ checkCondition }: Subject, { evaluate }: Observed, source: string, index: number): void {
  const { expr, problems } = checkCondition(source);
  if (problems[0]) throw new StepFailure(problems[0].message, 'that', index);
  if (evaluate(expr) === true) return;
  const left = leftSideOf(expr);
  const detail = left ? `its left side is ${show(evaluate(left))}` : 'it does not';
  throw new StepFailure(`Expected ${source} to hold, but ${detail}.`, 'that', index);
}

function expectText({ texts }: Observed, key: 'shows' | 'hides', text: string, index: number): void {
  if (texts.join(' ').includes(squeezed(text)) === (key === 'shows')) return;
  const message =
    key === 'shows'
      ? `Expected the screen to show ${show(text)}, but it shows: ${listed(texts)}.`
      : `Expected the screen to hide ${show(text)}, but it shows it.`;
  throw new StepFailure(message, key, index);
}

function expectSent(subject: Subject, { requests }: Observed, id: string, wanted: readonly Json[]): void {
  requireCall(subject, id, 'sent', id);
  const exact = requests.filter(({ call }) => call === id);
  const bodies = (exact.length > 0 ? exact : requests.filter(({ name }) => name === id)).map(({ data }) => data);
  if (isSame(bodies, wanted)) return;
  throw new StepFailure(`Expected "${id}" to have sent ${show(wanted)}, but it sent ${show(bodies)}.`, 'sent', id);
}

/** As a browser would write it, so that `https://example.com` is `https://example.com/`. */
const addressOf = (url: string): string => parseUrl(url, OWN_ORIGIN)?.href ?? url;

function expectLeft(observed: Observed, wanted: string): void {
  const { screen, left } = observed;
  if (left !== null && addressOf(left) === addressOf(wanted)) return;
  const actual = left === null ? `is still on "${screen}".${problemsNote(observed)}` : `left for ${left}.`;
  throw new StepFailure(`Expected the visitor to leave for ${wanted}, but the visitor ${actual}`, 'left');
}

function checkParts(subject: Subject, observed: Observed, expectation: Expectation): void {
  const { screen, left, errors, that = [], shows = [], hides = [], sent = {} } = expectation;
  if (screen !== undefined) expectScreen(observed, screen);
  if (left !== undefined) expectLeft(observed, left);
  if (errors) expectErrors(observed, errors);
  that.forEach((source, index) => expectThat(subject, observed, source, index));
  shows.forEach((text, index) => expectText(observed, 'shows', text, index));
  hides.forEach((text, index) => expectText(observed, 'hides', text, index));
  for (const [id, bodies] of Object.entries(sent)) expectSent(subject, observed, id, bodies);
}

/** Throws at the first part of an `expect` that does not hold, and says what the screen held. */
export function checkExpectation(subject: Subject, observed: Observed, expectation: Expectation): void {
  try {
    checkParts(subject, observed, expectation);
  } catch (error) {
    if (!(error instanceof StepFailure) || error.path[0] === 'shows' || observed.left !== null) throw error;
    throw error.holding(observed.screen, observed.texts);
  }
}
