import { expect, test } from 'vitest';
import { filesFrom, loadSource } from '../../../engine/compiler/source/index.ts';
import { validatorFor } from '../../schemas/ajv.ts';
import { form, lint, number, programOf, text } from './harness.ts';

const messagesFor = (journey) => lint(journey).map(({ message }) => message);

test('a description in a map is a note, for lint and for a standard validator', () => {
  const note = { description: 'A note' };
  const maps = {
    calls: note,
    vars: note,
    actions: note,
    apis: note,
    parts: { ...note, p: { blocks: [], calls: note } },
  };
  const journey = { format: 1, id: 'j', title: 'J', start: 'a', screens: { ...note, a: { title: 'A' } }, ...maps };
  expect(validatorFor('journey')(journey)).toBe(true);
  expect(loadSource(filesFrom({ 'journey.json': journey }))).toMatchObject({ findings: [], dropped: [] });
});

test('a description that can be an entry is one', () => {
  const program = programOf(form([], { values: { description: 'Text' }, vars: { description: { default: 1 } } }));
  expect(program).toMatchObject({ values: { description: { value: 'Text' } }, vars: { description: 1 } });
});

test.each([
  [form([], { calls: { 'send-lead': { url: '/' } } }), 'sendLead'],
  [form([], { values: { 'is-large-firm': true } }), 'isLargeFirm'],
  [form([text('contact.first-name')]), 'contact.firstName'],
])('a hyphen in a name is explained, with the name to write', (journey, name) => {
  expect(messagesFor(journey)).toEqual([expect.stringContaining(`read "-" as minus. Write "${name}".`)]);
});

test('a text of the wrong type is quoted', () => {
  expect(messagesFor(form([number('a', { default: '5' })]))).toEqual([expect.stringContaining('but "5" is text')]);
});
