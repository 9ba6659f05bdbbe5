import { expect, test } from 'vitest';
import { runScenario } from '../../../engine/scenario/index.ts';
import { compiled, play } from '../harness.ts';

const text = (name: string) => ({ type: 'text', name, label: name, optional: true });
const section = (id: string) => ({ type: 'section', id, title: id, blocks: [text(`${id}Name`)] });
const withSections = (free: boolean) => ({
  screens: { form: { blocks: [{ type: 'sections', free, blocks: [section('first'), section('second')] }] } },
});

test('answering in a collapsed section expands it', () => {
  play(withSections(true), [{ answer: { secondName: 'Al' } }, { expect: { shows: ['Al'], hides: ['firstName'] } }]);
});

test('a field in a locked section cannot be answered', () => {
  const steps = [{ answer: { secondName: 'Al' } }];
  expect(runScenario(compiled(withSections(false)), { title: 'test', steps })[0].failure).toEqual({
    path: ['steps', 0, 'answer', 'secondName'],
    message:
      'Step 1: The section "second" is locked. Submit the ones before it first.\nThe screen "form" held: "form", "first", "firstName", "Continue", "second".',
  });
});

test('a link to a place on the screen does not leave the journey', () => {
  const journey = { screens: { form: { blocks: [{ type: 'paragraph', text: '[Tips](#tips)' }] } } };
  play(journey, [{ press: 'Tips' }, { expect: { screen: 'form' } }]);
});
