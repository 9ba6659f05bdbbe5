import { describe, expect, it } from 'vitest';
import { answer, back, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const [FIRST, SECOND] = ['111223333', '444556666'];
const owners = (more = {}, field = {}) => ({
  type: 'repeat',
  name: 'owners',
  blocks: [text('name'), text('ssn', { sensitive: true, ...field })],
  ...more,
});
const calls = { check: post('{{answers.owners.map(o => ({ name: o.name, ssn: o.ssn }))}}') };
const checking = { submit: [{ call: 'check' }] };
const journey = oneScreen([owners()], checking, { calls });
const replies = { replies: { check: OK } };
const answers = { 'owners.0.name': 'A', 'owners.0.ssn': FIRST, 'owners.1.name': 'B', 'owners.1.ssn': SECOND };
const body = [
  { name: 'A', ssn: FIRST },
  { name: 'B', ssn: SECOND },
];
const sent = (...bodies) => ({ expect: { sent: { check: bodies } } });
const bothAsked = on('form', { errors: { 'owners.0.ssn': true, 'owners.1.ssn': true } });

describe('a sensitive answer in each row', () => {
  it('is sent where it is named, then wiped, and counts as valid across a reload', () => {
    const wiped = that('answers.owners[0].ssn == null', 'answers.owners[1].ssn == null', 'steps.form.complete');
    play(journey, [answer(answers), submit, wiped, reload, on('done'), back, submit, on('done'), sent(body)], replies);
  });

  it('is left out of the repeat as a whole', () => {
    const whole = oneScreen([owners()], checking, { calls: { check: post('{{answers.owners}}') } });
    play(whole, [answer(answers), submit, sent([{ name: 'A' }, { name: 'B' }])], replies);
  });

  it('is asked for again after a reload that comes before it is sent', () => {
    play(journey, [answer(answers), reload, submit, bothAsked]);
  });

  it('is asked for again in every row when the step must run again', () => {
    play(journey, [answer(answers), submit, back, answer({ 'owners.1.name': 'C' }), submit, bothAsked], replies);
  });

  it('is asked for in the other rows when one is entered again', () => {
    const again = [answer({ 'owners.0.ssn': FIRST }), submit, on('form', { errors: { 'owners.1.ssn': true } })];
    play(journey, [answer(answers), submit, back, ...again, sent(body)], replies);
  });

  it('stays sent when a row is added and removed again', () => {
    const undone = [answer({ 'owners.2.name': 'C' }), { remove: 'owners.2' }];
    play(journey, [answer(answers), submit, back, ...undone, submit, on('done'), sent(body)], replies);
  });

  it('is wiped from a row that a count has dropped', () => {
    const blocks = [{ type: 'number', name: 'n' }, owners({ count: '{{answers.n}}' })];
    const dropped = [answer({ n: '2', ...answers }), answer({ n: '1' }), submit, back, answer({ n: '2' })];
    play(oneScreen(blocks, checking, { calls }), [...dropped, that('answers.owners[1].ssn == null')], replies);
  });

  it('can be compared with the other rows by its own rules', () => {
    const rules = [{ test: 'answers.owners.filter(o => o.ssn == value).length == 1', message: 'Twice' }];
    play(oneScreen([owners({}, { rules })]), [answer({ ...answers, 'owners.1.ssn': FIRST }), submit, bothAsked]);
  });

  it('is sent from a later screen, which sends the visitor back if it was lost', () => {
    const screens = { form: { blocks: [owners()], next: 'review' }, review: { ...checking, next: 'done' }, done: {} };
    const retyped = answer({ 'owners.0.ssn': FIRST, 'owners.1.ssn': SECOND });
    const steps = [answer(answers), submit, reload, on('form'), retyped, submit, submit, on('done'), sent(body)];
    play({ screens, calls }, steps, replies);
  });

  it('is never stored, and an unanswered write keeps its key across a reload', () => {
    const { tab, type, requests } = visiting(journey, { check: [{ status: 500 }] });
    type('owners.0.name', 'A');
    for (const round of [1, 2]) {
      type('owners.0.ssn', FIRST);
      tab.send({ type: 'submit' });
      tab.wait(1);
      expect(requests).toHaveLength(round);
      expect(requests.at(-1).body).toContain(FIRST);
      expect(tab.saved).toContain('writeKeys":{"[');
      expect(tab.saved).not.toContain(FIRST);
      tab.open('/');
    }
    expect(requests[1].headers['Idempotency-Key']).toBe(requests[0].headers['Idempotency-Key']);
  });
});
