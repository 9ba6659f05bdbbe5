import { describe, expect, it } from 'vitest';
import { answer, on, oneScreen, play, submit, text, that, visiting } from '../harness.ts';

const details = (title, blocks, more = {}) => ({ type: 'details', title, blocks, ...more });
const says = (words) => [{ type: 'paragraph', text: words }];
const sees = (shows, hides = []) => on('form', { shows, hides });
const vars = { seen: { default: false } };
const markSeen = [{ set: 'vars.seen', to: true }];

describe('details', () => {
  it('counts its fields while closed, and opens to show their errors', () => {
    play(oneScreen([details('Outer', [details('Inner', [text('town')])])]), [
      sees([], ['town']),
      submit,
      on('form', { errors: { town: true }, shows: ['Inner'] }),
    ]);
  });

  it('opens one of a group at a time', () => {
    const blocks = [
      details('One', says('first'), { group: 'g', open: true }),
      details('Two', says('second'), { group: 'g', onOpen: markSeen }),
    ];
    play(oneScreen(blocks, {}, { vars }), [
      sees(['first'], ['second']),
      { press: 'Two' },
      sees(['second'], ['first']),
      that('vars.seen'),
      { press: 'Two' },
      sees([], ['first', 'second']),
    ]);
  });

  it('takes the focus from the button that opens it', () => {
    const next = { type: 'button', label: 'Next', actions: [{ open: 'two' }] };
    const blocks = [
      details('One', [next], { group: 'g', open: true }),
      details('Two', says('second'), { id: 'two', group: 'g' }),
    ];
    play(oneScreen(blocks), [{ press: 'Next' }, on('form', { focus: 'Two' })]);
  });

  it('stays open under the visitor when its `open` stops holding', () => {
    const blocks = [details('Place', [text('town'), ...says('inside')], { open: '{{answers.town == null}}' })];
    play(oneScreen(blocks), [answer({ town: 'Ely' }), sees(['inside'])]);
  });
});

describe('a panel', () => {
  it('is not left open over a page that was reloaded', () => {
    const journey = oneScreen([{ type: 'panel', title: 'Order', blocks: says('inside') }]);
    const panelIn = ({ visit: { view } }) => view.block(view.screen().blocks[0]);
    const { tab } = visiting(journey);
    tab.send({ type: 'disclose', key: panelIn(tab).key, open: true });
    expect(panelIn(tab).state).toBe('open');
    tab.visit.save();
    expect(panelIn(visiting(journey, {}, { saved: tab.saved }).tab).state).toBe('auto');
  });
});

describe('a step’s rules', () => {
  const blocks = [
    details('Extras', says('inside'), { id: 'extras', onOpen: markSeen }),
    text('town', { optional: true }),
    text('name'),
  ];
  const rules = [
    { test: 'vars.seen', message: 'Look at the extras.', focus: 'extras', afterMs: 800 },
    { test: "answers.town != 'Ely'", message: 'Not Ely.', focus: 'town' },
  ];
  const journey = oneScreen(blocks, { rules }, { vars });

  it('stop at the first gap, explain it and then move to it', () => {
    play(journey, [
      answer({ town: 'Ely' }),
      submit,
      on('form', { shows: ['Look at the extras.', 'inside'], errors: {} }),
      { wait: 800 },
      on('form', { focus: 'Extras' }),
      submit,
      on('form', { errors: { town: 'Not Ely.' }, hides: ['Look at the extras.'], focus: 'town' }),
      answer({ town: 'Rye' }),
      on('form', { errors: {} }),
    ]);
  });

  it('still move to the gap when a panel is closed meanwhile', () => {
    const panel = { type: 'panel', title: 'Order', blocks: says('total') };
    const steps = [submit, { press: 'Order' }, { wait: 800 }, on('form', { focus: 'Extras', hides: ['total'] })];
    play(oneScreen([...blocks, panel], { rules }, { vars }), steps);
  });

  it('make a complete step incomplete', () => {
    const steps = [{ press: 'Extras' }, answer({ name: 'Ada' }), submit, { back: true }, answer({ town: 'Ely' })];
    play(journey, [...steps, that('!steps.form.complete')]);
  });
});

describe('submitWhen', () => {
  it('keeps the button disabled until it holds', () => {
    const blocks = [{ type: 'checkbox', name: 'read', label: 'Read' }];
    play(oneScreen(blocks, { submitWhen: 'answers.read' }), [
      on('form', { disabled: ['Continue'] }),
      answer({ read: true }),
      submit,
      on('done'),
    ]);
  });
});
