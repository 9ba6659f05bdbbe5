import { expect } from 'vitest';
import { compile } from '../../engine/compiler/index.ts';
import { filesFrom } from '../../engine/compiler/source/index.ts';
import { runScenario } from '../../engine/scenario/index.ts';
import { controlsOf, fieldsOf } from '../../engine/scenario/page.ts';
import { ScriptedServer } from '../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../engine/scenario/tab.ts';
import { Visitor } from '../../engine/scenario/visitor.ts';

/** Compiles a journey written in short: it starts at its first screen, and each screen's title is its id. */
export function compiled({ screens, ...rest }) {
  const titled = Object.fromEntries(Object.entries(screens).map(([id, screen]) => [id, { title: id, ...screen }]));
  const source = { format: 1, id: 'test', title: 'Test', start: Object.keys(screens)[0], screens: titled, ...rest };
  const result = compile(filesFrom({ 'journey.json': source }));
  expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  return result;
}

/** A journey of one screen, `form`, that leads to `done`. */
export function oneScreen(blocks, screen = {}, rest = {}) {
  return { screens: { form: { blocks, next: 'done', ...screen }, done: {} }, ...rest };
}

export const OK = [{ body: {} }];
export const submit = { submit: true };
export const back = { back: true };
export const reload = { reload: true };
export const answer = (answers) => ({ answer: answers });
export const on = (screen, more = {}) => ({ expect: { screen, ...more } });
export const that = (...conditions) => ({ expect: { that: conditions } });
export const post = (body, more = {}) => ({ method: 'POST', url: '/api/write', body, ...more });
export const text = (name, more = {}) => ({ type: 'text', name, label: name, ...more });
export const choice = (type, name, values, more = {}) => ({
  type,
  name,
  label: name,
  options: values.map((value) => (typeof value === 'object' ? value : { value, label: String(value) })),
  ...more,
});

/** Fails the test unless the scenario passes. */
export function play(journey, steps, settings = {}) {
  const [result] = runScenario(compiled(journey), { title: 'test', steps, ...settings });
  expect(result.failure).toBeUndefined();
}

/** An open tab, for tests that look at requests, effects or storage. */
export function visiting(journey, replies = {}, { url = '/', saved = null, ...options } = {}) {
  const { journey: program, checkCondition } = compiled(journey);
  const clock = new SimulatedClock(Date.UTC(2027, 0, 15));
  const server = new ScriptedServer(replies, clock, program.program);
  const tab = new Tab(program, clock, server.transport, options);
  const visitor = new Visitor(tab);
  tab.saved = saved;
  tab.open(url);
  const field = (name) => fieldsOf(tab.visit.view).find((each) => each.name === name);
  return {
    tab,
    clock,
    visitor,
    requests: server.requests,
    field,
    type: (name, value) => tab.send({ type: 'input', key: field(name).key, value }),
    holds(source) {
      const { expr, problems } = checkCondition(source);
      expect(problems).toEqual([]);
      return tab.visit.evaluate(expr);
    },
    screen: () => tab.visit.view.screen().id,
    labels: () => controlsOf(tab.visit.view).map(({ label }) => label),
  };
}
