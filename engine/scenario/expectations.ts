import type { Expectation } from '../../schemas/types.ts';
import type { Expr } from '../expression/ast.ts';
import type { Json } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import type { HttpRequest, Problem } from '../runtime/index.ts';
import { addressOf } from './addresses.ts';
import { listed, show, StepFailure } from './failure.ts';
import { type Control, labelled, placeName, squeezed } from './page.ts';
import type { Subject } from './plays.ts';
import { expectRequested, expectSent } from './requests.ts';

/** How things stand at an `expect`. After the visitor has left, it is the screen that they left from. */
export interface Observed {
  screen: string;
  /** The topmost. */
  dialog: string | null;
  left: string | null;
  /** The URL last followed to one of the journey's own pages, or in a new tab. */
  followed: string | null;
  problems: readonly Pick<Problem, 'name' | 'message'>[];
  notice: string | null;
  isLoading: boolean;
  texts: readonly string[];
  requests: readonly HttpRequest[];
  controls: readonly Omit<Control, 'event'>[];
  /** The names of the `log` actions that have run. */
  logged: readonly string[];
  /** A field's name, or the title of a `details`. */
  focus: string | null;
  /** It is asked only about what `expressionsIn` lists. */
  evaluate: (expr: Expr) => Json;
}

function problemsNote({ problems, notice, isLoading, controls }: Observed): string {
  const messages = [...problems.map(({ message }) => message), notice ?? []].flat();
  const disabled = controls.filter(({ isDisabled }) => isDisabled).map(({ label }) => label);
  const waiting = isLoading ? ' It is waiting for a reply or a retry: add a "wait" step.' : '';
  return (
    (messages.length > 0 ? ` It says: ${listed(messages)}.` : '') +
    waiting +
    (disabled.length > 0 ? ` Disabled: ${listed(disabled)}.` : '')
  );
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

function expectDialog(observed: Observed, wanted: string | null): void {
  const { dialog } = observed;
  if (dialog === wanted) return;
  const expected = wanted === null ? 'no dialog' : `the dialog "${wanted}"`;
  const actual = dialog === null ? 'none is open' : `"${dialog}" is open`;
  throw new StepFailure(`Expected ${expected}, but ${actual}.${problemsNote(observed)}`, 'dialog');
}

function expectLogged({ logged }: Observed, wanted: readonly string[]): void {
  let from = 0;
  wanted.forEach((name, index) => {
    from = logged.indexOf(name, from) + 1;
    if (from > 0) return;
    const after = index > 0 ? ` after ${show(wanted[index - 1] ?? '')}` : '';
    throw new StepFailure(
      `Expected ${show(name)} to be logged${after}, but the log holds: ${listed(logged, 'nothing')}.`,
      'logged',
      index,
    );
  });
}

function expectControl({ controls }: Observed, key: 'disabled' | 'enabled', label: string, index: number): void {
  const matches = labelled(controls, label);
  const actual = matches.every(({ isDisabled }) => isDisabled) ? 'disabled' : 'enabled';
  if (matches.length > 0 && actual === key) return;
  const labels = controls.map((control) => control.label);
  const fault = matches.length > 0 ? `it is ${actual}.` : `nothing here has that label.${suggest(label, labels)}`;
  throw new StepFailure(`Expected ${show(label)} to be ${key}, but ${fault}`, key, index);
}

function expectFocus({ focus }: Observed, wanted: string): void {
  if (focus !== null && squeezed(focus) === squeezed(wanted)) return;
  const actual = focus === null ? 'no field or details' : show(focus);
  throw new StepFailure(`Expected the focus on ${show(wanted)}, but it is on ${actual}.`, 'focus');
}

function expectLeft(observed: Observed, wanted: string): void {
  const { screen, left: outside, followed } = observed;
  const left = outside ?? followed;
  if (left !== null && addressOf(left) === addressOf(wanted)) return;
  const actual = left === null ? `is still on "${screen}".${problemsNote(observed)}` : `left for ${left}.`;
  throw new StepFailure(`Expected the visitor to leave for ${wanted}, but the visitor ${actual}`, 'left');
}

function checkParts(subject: Subject, observed: Observed, expectation: Expectation): void {
  const { screen, dialog, left, errors, focus, that = [], shows = [], hides = [] } = expectation;
  const { disabled = [], enabled = [], logged = [], sent = {}, requested = {} } = expectation;
  if (screen !== undefined) expectScreen(observed, screen);
  if (dialog !== undefined) expectDialog(observed, dialog);
  if (left !== undefined) expectLeft(observed, left);
  if (errors) expectErrors(observed, errors);
  if (focus !== undefined) expectFocus(observed, focus);
  that.forEach((source, index) => expectThat(subject, observed, source, index));
  shows.forEach((text, index) => expectText(observed, 'shows', text, index));
  hides.forEach((text, index) => expectText(observed, 'hides', text, index));
  disabled.forEach((label, index) => expectControl(observed, 'disabled', label, index));
  enabled.forEach((label, index) => expectControl(observed, 'enabled', label, index));
  expectLogged(observed, logged);
  for (const [id, bodies] of Object.entries(sent)) expectSent(subject, observed.requests, id, bodies);
  for (const [id, wanted] of Object.entries(requested)) expectRequested(subject, observed.requests, id, wanted);
}

/** Throws at the first part of an `expect` that does not hold, and says what the screen held. */
export function checkExpectation(subject: Subject, observed: Observed, expectation: Expectation): void {
  try {
    checkParts(subject, observed, expectation);
  } catch (error) {
    if (!(error instanceof StepFailure) || error.path[0] === 'shows' || observed.left !== null) throw error;
    throw error.holding(placeName(observed.screen, null), observed.texts);
  }
}
