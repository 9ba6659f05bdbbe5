import { expect } from 'vitest';
import { explore } from '../../../engine/explore/index.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { compiled } from '../harness.ts';

/** Explores a journey, and fails the test unless each scenario that this writes passes, or stops at a fatal error. */
export function explored(journey, { seed = 1, limit = 5000, scenarios = [] } = {}) {
  const subject = journey.sourceMap ? journey : compiled(journey);
  const result = explore(subject.journey, subject.sourceMap(), { seed, limit, scenarios });
  const written = [...result.discoveries, ...result.unreached.flatMap(({ nearest }) => nearest ?? [])];
  for (const { scenario } of written.filter(({ message = '' }) => !/engine stopped|no end/.test(message))) {
    expect(runScenario(subject, scenario)).toEqual([{ title: scenario.title }]);
  }
  return {
    ...result,
    subject,
    found: result.discoveries.map(({ kind, screen }) => `${kind} on ${screen}`),
    missed: result.targets
      .filter(({ isReached }) => !isReached)
      .map(({ kind, text, needs }) => `${kind === 'condition' ? needs.outcome : kind}: ${text}`),
  };
}

export const number = (name, more = {}) => ({ type: 'number', name, label: name, ...more });
export const date = (name, more = {}) => ({ type: 'date', name, label: name, ...more });
export const box = (name, more = {}) => ({ type: 'checkbox', name, label: name, optional: true, ...more });
export const option = (value, when) => ({ value, label: value, when });
export const rule = (test) => ({ rules: [{ test, message: 'No' }] });
export const object = (properties) => ({ type: 'object', properties });
export const button = (label, ...actions) => ({ type: 'button', label, actions });
export const STRING = { type: 'string' };
export const BOOLEAN = { type: 'boolean' };

/** Screens `a`, `b`… in a row, then `end`. */
export function inARow(screens, rest = {}) {
  const ids = [...screens.map((_, index) => String.fromCharCode(97 + index)), 'end'];
  const linked = screens.map((screen, index) => [ids[index], { next: ids[index + 1], ...screen }]);
  return { ...rest, screens: { ...Object.fromEntries(linked), end: {}, ...rest.screens } };
}
