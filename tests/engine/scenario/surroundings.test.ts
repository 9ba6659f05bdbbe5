import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openFolder } from '../../../cli/journey-folder.ts';
import { compile } from '../../../engine/compiler/index.ts';
import { loadScenarios } from '../../../engine/compiler/source/index.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { answer, compiled, oneScreen, submit } from '../harness.ts';

const { files } = openFolder('surrounded', { cwd: join(import.meta.dirname, '../../fixtures') });
const subject = compile(files);
const replies = { token: [{ body: { token: 't-1' } }], room: [{ body: { state: 'free' } }] };
const press = (label) => ({ press: label });
const toConfirm = [answer({ course: 'clay' }), press('Go on')];

test.each(loadScenarios(files))('$file passes', ({ scenario }) => {
  expect(runScenario(subject, scenario)).toEqual([{ title: scenario.title }]);
});

test.each([
  ['"Go on" is disabled.', [press('Go on')]],
  ['The screen "choose" has nothing to submit.', [submit]],
  ['The dialog "about" has nothing to submit.', [press('More'), submit]],
  ['The dialog "voucher" does not show a field "course".', [press('Add a voucher'), answer({ course: 'clay' })]],
  ['The visitor can press: "Apply", "Not now", "Close".', [press('Add a voucher'), press('Find me')]],
  ['a whole number from 0 to 5, not 6', [answer({ kit: { tongs: 6 } })]],
  ['"kit" does not offer "kiln"', [answer({ kit: { kiln: 1 } })]],
  ['"kit" takes quantities', [answer({ kit: 2 })]],
  ['"human" is a bot check', [...toConfirm, answer({ human: 'yes' })]],
  ['the call "locate", which has no reply', [press('Find me')]],
  ['Disabled: "Book"', [...toConfirm, submit, { expect: { screen: 'done' } }]],
])('a step that cannot be taken says: %s', (message, steps) => {
  const [{ failure }] = runScenario(subject, { title: 'test', replies, steps });
  expect(failure.message).toContain(message);
});

test.each([
  [{ dialog: 'about' }, 'Expected the dialog "about", but none is open.', []],
  [{ dialog: null }, 'Expected no dialog, but "about" is open.', [press('More')]],
  [{ enabled: ['Go on'] }, 'Expected "Go on" to be enabled, but it is disabled.', []],
  [{ disabled: ['Find me'] }, 'but it is enabled.', []],
  [{ disabled: ['Go onn'] }, 'nothing here has that label. Did you mean "Go on"?', []],
  [{ focus: 'course' }, 'but it is on "Extras".', [answer({ course: 'glass' }), press('Go on')]],
  [{ logged: ['more clay', 'arrived'] }, 'Expected "arrived" to be logged after "more clay"', [press('More')]],
  [{ left: 'help?topic=other' }, 'left for help?topic=prices.', [press('Get help')]],
  [{ requested: { room: [] } }, 'to have made 0 requests, but it made 1', toConfirm],
  [{ requested: { room: [{ url: '/api/roo' }] } }, 'Expected the url of request 1', toConfirm],
  [{ requested: { room: [{ query: { floor: null } }] } }, 'but it sent {"course":"clay","floor":"2"}', toConfirm],
  [{ requested: { room: [{ headers: { Authorization: 'Bearer x' } }] } }, 'Bearer t-1', toConfirm],
  [{ requested: { room: [{ body: {} }] } }, 'but it sent null', toConfirm],
])('the expectation %j can fail', (expectation, message, steps) => {
  const [{ failure }] = runScenario(subject, { title: 'test', replies, steps: [...steps, { expect: expectation }] });
  expect(failure.message).toContain(message);
  expect(failure.path.slice(0, 4)).toEqual(['steps', steps.length, 'expect', Object.keys(expectation)[0]]);
});

test('a countdown may tick for hours in one step', () => {
  const journey = compiled(oneScreen([{ type: 'countdown', until: '2027-01-15T18:00:00Z', label: 'Ends in' }]));
  const steps = [{ expect: { shows: ['Ends in'] } }, { wait: 6 * 3_600_000 }, { expect: { hides: ['Ends in'] } }];
  expect(runScenario(journey, { title: 'test', steps })).toEqual([{ title: 'test' }]);
});
