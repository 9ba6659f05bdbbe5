import { expect, test } from 'vitest';
import { choice, post, text } from '../harness.ts';
import { button, explored, inARow, object, option, rule, STRING } from './harness.ts';

const scenario = (steps, more = {}) => ({ title: 'A visit', steps, ...more });
/** Only `drawer` passes, and no solver works that out. */
const isSecret = (source) => `${source}.split('').map(letter => letter + letter).join('') == 'ddrraawweerr'`;
const impossible = choice('radio', 'pick', [option('p', 'visit.screen == "a"')]);

test("a scenario's answer gets past a rule that made-up ones do not", () => {
  const journey = inARow([{ blocks: [text('code', rule(isSecret('value')))] }]);
  const scenarios = [scenario([{ answer: { code: 'drawer' } }, { answer: { code: 'wrong' } }])];
  expect(explored(journey).found).toEqual(['unsolved on a']);
  expect(explored(journey, { scenarios })).toMatchObject({ found: [], missed: [] });
});

test("the first visit gets the scenarios' commonest reply that succeeds", () => {
  const journey = inARow(
    [{ submit: [{ call: 'check' }], next: [{ when: isSecret('results.check.word'), go: 'b' }, { go: 'end' }] }, {}],
    { calls: { check: post({}, { returns: object({ word: STRING, status: STRING }), ok: "reply.status == 'OK'" }) } },
  );
  const replying = (status, word) => scenario([], { replies: { check: [{ body: { status, word } }] } });
  const scenarios = [
    replying('OK', 'rare'),
    ...['x', 'y', 'z'].map((referrer) => ({ ...replying('NO', 'refused'), referrer })),
    ...['x', 'y'].map((referrer) => ({ ...replying('OK', 'drawer'), referrer })),
  ];
  expect(explored(journey, { limit: 1 }).missed).toContain('screen: b');
  expect(explored(journey, { limit: 1, scenarios }).missed).not.toContain('screen: b');
});

test("a dead end is found where a scenario ends, and is written up with that scenario's settings", () => {
  const journey = inARow([{ next: [{ when: 'config.isOn', go: 'b' }, { go: 'end' }] }, { blocks: [impossible] }], {
    config: { isOn: false },
  });
  const settings = { config: { isOn: true }, now: '2027-01-15T04:59:00Z' };
  const { found, discoveries } = explored(journey, {
    scenarios: [scenario([{ submit: true }, { reload: true }], settings)],
  });
  expect(explored(journey).found).toEqual([]);
  expect(found).toEqual(['dead end on b']);
  expect(discoveries[0].scenario).toMatchObject(settings);
});

test('scenarios that share their steps keep their own replies', () => {
  const next = [{ when: isSecret('results.check.word'), go: 'b' }, { go: 'end' }];
  const journey = inARow([{ submit: [{ call: 'check' }], next }, { blocks: [impossible] }], {
    calls: { check: post({}, { returns: object({ word: STRING }) }) },
  });
  const replying = (word) => scenario([{ submit: true }], { replies: { check: [{ body: { word } }] } });
  expect(explored(journey, { scenarios: [replying('plain')] }).found).toEqual([]);
  expect(explored(journey, { scenarios: [replying('plain'), replying('drawer')] }).found).toEqual(['dead end on b']);
});

test('a scenario that cannot be played hides nothing', () => {
  const journey = inARow([{ blocks: [button('Help', { notify: 'Call us' })] }, { blocks: [impossible] }]);
  const scenarios = [
    scenario([{ press: 'No such button' }]),
    scenario([], { now: 'soon' }),
    scenario([{ back: true }]),
  ];
  expect(explored(journey, { scenarios }).found).toEqual(['dead end on b']);
});
