import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playScenario } from '../../../engine/explain/play.ts';
import { record } from '../../../engine/explain/record/record.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { blocksOf, controlsOf, labelled } from '../../../engine/scenario/page.ts';
import { answer, choice, compiled, oneScreen, post, submit, text } from '../harness.ts';
import { dice, randomJourney } from '../runtime/properties/random-journey.ts';
import { everythingTold } from './everything-told.ts';
import { liveVisit } from './live-visit.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 60);

/** The recording, once it has been seen to pass. */
function recorded(subject, { moments }) {
  const { scenario, caveat } = record(subject.journey, moments);
  expect(caveat).toBeUndefined();
  expect(runScenario(subject, { title: 'test', ...scenario })).toEqual([{ title: 'test' }]);
  return scenario;
}

const acts = ({ steps }) => steps.filter((step) => !('expect' in step)).slice(1);

const LEAD = { type: 'object', properties: { reference: { type: 'string' } } };
const callback = (label = 'Continue') =>
  compiled({
    calls: { send: post('{{answers}}', { returns: LEAD }) },
    screens: {
      form: {
        blocks: [
          text('name'),
          choice('radio', 'by', ['post', 'phone']),
          text('number', { when: "answers.by == 'phone'" }),
        ],
        submit: [{ call: 'send' }],
        submitLabel: label,
        next: 'done',
      },
      done: { blocks: [{ type: 'paragraph', text: 'Quote {{results.send.reference}}.' }] },
    },
  });

describe('a recording', () => {
  it('joins the answers, keeps the replies, and expects what the visitor saw', () => {
    const subject = callback();
    const visit = liveVisit(subject.journey, () => ({ body: { reference: 'L-17' } }));
    visit.type('name', 'Acme');
    visit.pick('by', 'post');
    visit.pick('by', 'phone');
    visit.submit();
    visit.type('number', '555');
    visit.submit();
    expect(recorded(subject, visit)).toEqual({
      replies: { send: [{ body: { reference: 'L-17' } }] },
      steps: [
        { open: '/' },
        { expect: { screen: 'form' } },
        answer({ name: 'Acme', by: 'phone' }),
        { expect: { shows: ['number'] } },
        submit,
        { expect: { screen: 'form', errors: { number: true } } },
        answer({ number: '555' }),
        submit,
        {
          expect: {
            screen: 'done',
            shows: ['done', 'Quote L-17.'],
            sent: { send: [{ name: 'Acme', by: 'phone', number: '555' }] },
          },
        },
      ],
    });
  });

  it('keeps a failure and its retry, and leaves out a second click on a busy button', () => {
    const subject = callback();
    const replies = [{ status: 500 }, { body: {} }];
    const visit = liveVisit(subject.journey, () => replies.shift());
    visit.type('name', 'Acme');
    visit.pick('by', 'post');
    visit.act({ type: 'submit' }, 5);
    visit.submit();
    visit.press('Try again');
    const scenario = recorded(subject, visit);
    expect(acts(scenario).slice(1)).toEqual([submit, { press: 'Try again' }]);
    expect(scenario.replies.send).toEqual([{ status: 500 }, { body: {} }]);
  });

  it('delays a reply only if the visitor did something before it came', () => {
    const subject = callback();
    const visit = liveVisit(subject.journey, () => ({ body: {}, delayMs: 3000 }));
    visit.type('name', 'Acme');
    visit.pick('by', 'post');
    visit.submit();
    visit.type('name', 'Apex');
    visit.tab.wait(9000);
    const scenario = recorded(subject, visit);
    expect(acts(scenario).slice(1)).toEqual([submit, answer({ name: 'Apex' }), { wait: 3000 }]);
    expect(scenario.steps.at(-1).expect.screen).toBe('form');
  });

  it('keeps only the last search of a lookup, and names the choice by its label', () => {
    const options = { from: 'results.find', value: '{{item}}', label: '{{item.name}}' };
    const returns = { type: 'array', items: { type: 'object', properties: { name: { type: 'string' } } } };
    const lookup = { type: 'lookup', name: 'town', label: 'Town', call: 'find', options, debounceMs: 50, minLength: 1 };
    const subject = compiled(oneScreen([lookup], {}, { calls: { find: { url: '/find/{{query}}', returns } } }));
    const visit = liveVisit(subject.journey, ({ url }) => ({ body: [{ name: `${url.slice(6)}ds` }] }));
    visit.type('town', 'Lee', { leave: false });
    visit.act({ type: 'choose', key: 'town', value: { name: 'Leeds' } });
    const scenario = recorded(subject, visit);
    expect(acts(scenario)).toEqual([answer({ town: 'Lee' }), { wait: 50 }, answer({ town: 'Leeds' })]);
    expect(scenario.replies).toEqual({ find: [{ body: [{ name: 'Leeds' }] }] });
  });

  it('leaves a lookup where the visitor did, if that changed what came of the visit', () => {
    const options = { from: 'results.find' };
    const onChange = [{ call: 'tell' }];
    const lookup = { type: 'lookup', name: 'town', label: 'Town', call: 'find', options, freeText: true, onChange };
    const calls = { find: { url: '/find', returns: { type: 'array', items: { type: 'string' } } }, tell: post({}) };
    const subject = compiled(oneScreen([lookup], {}, { calls }));
    const visit = liveVisit(subject.journey, ({ call }) => (call === 'tell' ? { status: 400 } : { body: ['Leeds'] }));
    visit.type('town', 'Lee');
    visit.act({ type: 'browse', key: 'town' });
    const steps = acts(recorded(subject, visit)).filter((step) => !('wait' in step));
    expect(steps).toEqual([answer({ town: 'Lee' }), answer({})]);
  });

  it('tells Back from Forward, and keeps a reload and the settings', () => {
    const subject = compiled(oneScreen([], {}, { config: { flag: false } }));
    const visit = liveVisit(subject.journey, undefined, { config: { flag: true }, locale: 'de' });
    visit.submit();
    visit.tab.move(-1);
    visit.tab.move(1);
    visit.tab.reload();
    const scenario = recorded(subject, visit);
    expect(acts(scenario)).toEqual([submit, { back: true }, { forward: true }, { reload: true }]);
    expect(scenario).toMatchObject({ config: { flag: true }, locale: 'de' });
  });

  it('says where it stops if the journey has changed under the visit, and still passes', () => {
    const visit = liveVisit(callback().journey);
    visit.type('name', 'Acme');
    visit.pick('by', 'post');
    const edited = compiled(oneScreen([text('name')]));
    const { scenario, caveat } = record(edited.journey, visit.moments);
    expect(caveat).toMatch(/^It stops short\. The screen "form" does not show a field "by"/);
    expect(runScenario(edited, { title: 'test', ...scenario })).toEqual([{ title: 'test' }]);
  });
});

function wander(visit, { pick, chance }, turn) {
  const { view } = visit.tab;
  const fields = blocksOf(view, 'in sight').filter((block) => 'name' in block && block.type !== 'repeat');
  const faulty = fields.filter(({ error }) => error !== null);
  const field = chance(faulty.length > 0 ? 85 : 45) ? pick(faulty.length > 0 ? faulty : fields) : undefined;
  const all = controlsOf(view);
  const controls = all.filter((control) => labelled(all, control.label)[0] === control);
  if (field?.type === 'checkbox') visit.pick(field.name, !field.checked);
  else if (field?.type === 'radio')
    visit.pick(field.name, pick(field.options.filter(({ selected }) => !selected)).value);
  else if (field?.type === 'number') visit.type(field.name, pick(['3', '7', '0', '9', 'x']));
  else if (field?.type === 'lookup') {
    visit.type(field.name, `fou${turn}`, { leave: false });
    visit.tab.wait(4000);
    const { key } = field;
    if (chance(50)) {
      visit.act({ type: 'commit', key }, 4000);
      visit.act({ type: 'browse', key }, 4000);
    }
    const options = visit.field(field.name)?.options ?? [];
    visit.act(options.length > 0 ? { type: 'choose', key, value: options[0].value } : { type: 'commit', key });
  } else if (field) visit.type(field.name, `${field.sensitive ? 'secret' : 'text'}-${turn}`);
  else if (chance(6)) visit.tab.reload();
  else if (controls.length > 0) {
    const submits = controls.filter(({ event }) => event.type === 'submit');
    const { event } = pick(submits.length > 0 && chance(70) ? submits : controls);
    visit.tab.carryOut([event, { type: 'wait', ms: pick([10, 700, 5000]) }]);
  }
}

function endOf(moments) {
  const { answers, explanations } = everythingTold(moments);
  return {
    screen: moments.at(-1).after.screen,
    answers: answers.filter(({ standing }) => standing.is === 'live').map(({ name, standing }) => [name, standing]),
    statuses: explanations.map(({ status }) => status.label),
  };
}

describe('any visit to any journey', () => {
  it('is recorded as a scenario that passes, holds no secret, and ends as the visit did', () => {
    const numbers = fc.noBias(fc.infiniteStream(fc.nat(), { noHistory: true }));
    const property = fc.property(numbers, (stream) => {
      const random = dice(stream);
      const subject = compiled(randomJourney(random).source);
      const visit = liveVisit(subject.journey, () => ({
        ...random.pick([...Array(8).fill({ body: ['found'] }), { status: 500 }, { status: 400 }, { fail: 'network' }]),
        delayMs: random.pick([20, 20, 20, 300, 2500]),
      }));
      for (let turn = 0; turn < 25; turn++) wander(visit, random, turn);
      const scenario = recorded(subject, visit);
      expect(JSON.stringify([scenario, everythingTold(visit.moments)])).not.toContain('secret-');
      expect(endOf(playScenario(subject.journey, scenario).moments)).toEqual(endOf(visit.moments));
    });
    fc.assert(property, { seed: 9, numRuns: RUNS, endOnFailure: true });
  });
});
