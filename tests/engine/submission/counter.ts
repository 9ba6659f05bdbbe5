import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { fieldsOf } from '../../../engine/scenario/page.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { Visitor } from '../../../engine/scenario/visitor.ts';
import { createCheck } from '../../../engine/submission/check.ts';
import { errandOf, relayedCalls } from '../../../engine/submission/relayed-call.ts';
import { compiled } from '../harness.ts';

const NOW = Date.UTC(2027, 0, 15, 12);
export const STORE = [{ store: true }];

const sign = (...signed) => JSON.stringify(signed);

export function checking(source) {
  const check = createCheck(
    compiled(source).journey,
    ({ call, inputs, signature }, result) => signature === sign(call, inputs, result),
  );
  return (body) => check(JSON.parse(JSON.stringify(body)), NOW);
}

/** A submission as a script would write it, with no page behind it. */
export function forged(step, answers, more = {}) {
  return { version: 1, step, answers, visit: { id: 'v', locale: 'en-US', today: '2027-01-15', start: '' }, ...more };
}

/** A tab whose server checks what it stores and signs what it relays. `api` answers every other request. */
export function atCounter(source, { api = () => ({}), serving = source } = {}) {
  const { journey } = compiled(source);
  const clock = new SimulatedClock(NOW);
  const check = checking(serving);
  const counter = { check, sent: [], stored: [], asked: [], tamper: (body) => body };

  function answer(request) {
    if (request.call === 'store') {
      const body = JSON.parse(request.body);
      counter.sent.push(structuredClone(body));
      const verdict = check(counter.tamper(body) ?? body);
      if ('errors' in verdict) return { status: 422, body: { version: serving.version ?? 1, errors: verdict.errors } };
      return { status: 201, body: { reference: `R-${counter.stored.push(verdict.accepted)}` } };
    }
    const call = request.relay && relayedCalls(journey).get(request.relay.key);
    const errand = call && errandOf(journey, call, JSON.parse(JSON.stringify(request.relay)));
    counter.asked.push(errand?.request ?? request);
    const body = api(errand?.request ?? request);
    if (body === undefined) return { status: 400 };
    return {
      status: 200,
      body,
      ...(errand && { signature: sign(call.relay.key, errand.inputs, errand.resultOf(body)) }),
    };
  }

  const tab = new Tab(journey, clock, (request, done) => clock.after(0, () => done(answer(request))));
  tab.open('/');
  const visitor = new Visitor(tab);
  return Object.assign(counter, {
    tab,
    clock,
    visitor,
    screen: () => tab.view.screen().id,
    field: (name) => fieldsOf(tab.view).find((each) => each.name === name),
    problems: () => tab.view.problems().map(({ message }) => message),
    next(answers = {}) {
      for (const [name, value] of Object.entries(answers)) visitor.answer(name, value);
      visitor.submit();
    },
  });
}
