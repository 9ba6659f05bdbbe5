import { describe, expect, it } from 'vitest';
import { blocksOf } from '../../../engine/scenario/page.ts';
import { answer, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const journey = (free = false) =>
  oneScreen(
    [
      {
        type: 'sections',
        free,
        blocks: [
          { type: 'section', id: 'who', title: 'Who', blocks: [text('name')], submit: [{ call: 'send' }] },
          { type: 'section', id: 'extra', title: 'Extra', when: 'results.send.more', blocks: [text('more')] },
          { type: 'section', id: 'slot', title: 'Slot', onEnter: [{ call: 'slots' }], blocks: [text('day')] },
        ],
      },
    ],
    { submitLabel: 'Order' },
    { calls: { send: post({ name: '{{answers.name}}' }), slots: { url: '/api/slots' } } },
  );
const replies = { send: OK, slots: OK };
const sections = (tab) => blocksOf(tab.visit.view, 'shown').filter(({ type }) => type === 'section');
const expanded = (tab) =>
  sections(tab)
    .filter(({ isExpanded }) => isExpanded)
    .map(({ step }) => step);

describe('sections', () => {
  it('are submitted in turn, and then their screen', () => {
    play(
      journey(),
      [answer({ name: 'A' }), submit, on('form'), answer({ day: 'Mon' }), submit, on('form'), submit, on('done')],
      { replies },
    );
  });

  it('include one that an earlier section’s result shows', () => {
    play(journey(), [answer({ name: 'A' }), submit, submit, on('form', { errors: { more: true } })], {
      replies: { send: [{ body: { more: true } }] },
    });
  });

  it('keep their screen from being submitted, and say which is unfinished', () => {
    play(journey(), [
      answer({ name: 'A' }),
      { press: 'Order' },
      on('form', { shows: ['Complete “Who” to continue'], sent: { send: [] } }),
    ]);
  });

  it('never show their button beside the screen’s if both have one label', () => {
    const plain = journey();
    delete plain.screens.form.submitLabel;
    const { visitor, labels } = visiting(plain, replies);
    for (const name of ['name', 'day']) {
      expect(labels().filter((label) => label === 'Continue')).toHaveLength(1);
      visitor.answer(name, 'x');
      visitor.submit();
    }
    expect(labels().filter((label) => label === 'Continue')).toHaveLength(1);
  });

  it('keep the answers of a collapsed section live', () => {
    play(journey(), [answer({ name: 'A' }), submit, on('form', { that: ["answers.name == 'A'"], hides: ['name'] })], {
      replies,
    });
  });

  it('reopen only the one whose answers changed', () => {
    play(
      journey(),
      [
        answer({ name: 'A' }),
        submit,
        answer({ day: 'Mon' }),
        submit,
        answer({ name: 'B' }),
        that('!steps.who.complete', 'steps.slot.complete'),
      ],
      { replies },
    );
  });

  it('run onEnter when they are expanded, and again after a reload', () => {
    const loads = (count) => ({ expect: { sent: { slots: Array(count).fill(null) } } });
    play(
      journey(),
      [
        loads(0),
        answer({ name: 'A' }),
        submit,
        loads(1),
        answer({ day: 'x' }),
        loads(1),
        reload,
        loads(2),
        that('steps.slot.visited'),
      ],
      { replies },
    );
  });

  it('stay open while an edit makes them complete again', () => {
    const { visitor, tab } = visiting(journey(), replies);
    visitor.answer('name', 'A');
    visitor.submit();
    expect(expanded(tab)).toEqual(['slot']);
    visitor.answer('name', 'B');
    visitor.answer('name', 'A');
    expect(expanded(tab)).toEqual(['who']);
  });

  it.each([
    [false, ['who']],
    [true, ['slot']],
  ])('with free %s, opening a later one first leaves %j open', (free, open) => {
    const { tab } = visiting(journey(free), replies);
    tab.send({ type: 'toggle', key: sections(tab)[1].key });
    expect(expanded(tab)).toEqual(open);
  });
});
