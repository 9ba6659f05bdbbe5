import { describe, it } from 'vitest';
import { answer, OK, on, oneScreen, play, post, reload, submit, text, that } from '../harness.ts';

const repeat = (blocks, more = {}) => ({ type: 'repeat', name: 'rows', label: 'Row', blocks, ...more });
const name = text('name', { maxLength: 3 });

describe('a repeat', () => {
  it('keeps the other rows, with no error, when an invalid one is removed', () => {
    play(oneScreen([repeat([name])]), [
      answer({ 'rows.0.name': 'A', 'rows.1.name': 'Invalid', 'rows.2.name': 'C' }),
      submit,
      on('form', { errors: { 'rows.1.name': true } }),
      { remove: 'rows.1' },
      reload,
      on('form', { errors: {}, that: ["answers.rows == [{ name: 'A' }, { name: 'C' }]"] }),
      { press: 'Add another' },
      that('answers.rows[2].name == null'),
    ]);
  });

  it('reads each row’s own answers as `item`, and its position as `index`', () => {
    const blocks = [
      { type: 'checkbox', name: 'more', label: 'More', optional: true },
      text('why', { label: 'Why {{index + 1}} of {{answers.rows.length}}', when: 'item.more' }),
    ];
    play(
      oneScreen([repeat(blocks)], { submit: [{ call: 'send' }] }, { calls: { send: post('{{answers}}') } }),
      [
        answer({ 'rows.0.more': true, 'rows.0.why': 'x', 'rows.1.more': true, 'rows.1.why': 'y' }),
        answer({ 'rows.0.more': false }),
        on('form', { shows: ['Why 2 of 2'], hides: ['Why 1'] }),
        submit,
        { expect: { sent: { send: [{ rows: [{ more: false }, { more: true, why: 'y' }] }] } } },
      ],
      { replies: { send: OK } },
    );
  });

  it('reads a row’s hidden checkbox as false', () => {
    const blocks = [name, { type: 'checkbox', name: 'box', label: 'Box', when: "item.name == 'x'" }];
    play(oneScreen([repeat(blocks)]), [
      that('answers.rows.every(row => row.box == false)', 'answers.rows.length == 1'),
    ]);
  });

  it('follows `count`, and gives back a row that returns', () => {
    play(oneScreen([{ type: 'number', name: 'n', label: 'N' }, repeat([name], { count: '{{answers.n}}' })]), [
      that('answers.rows == []'),
      answer({ n: '2', 'rows.1.name': 'B' }),
      answer({ n: '1' }),
      that('answers.rows.length == 1'),
      answer({ n: '2' }),
      that("answers.rows[1].name == 'B'"),
      answer({ n: '1000000000' }),
      that('answers.rows.length == 1000'),
    ]);
  });

  it('offers no row beyond `max`', () => {
    play(oneScreen([repeat([name], { max: 2 })]), [{ press: 'Add another' }, on('form', { hides: ['Add another'] })]);
  });

  it('starts empty when optional, and reads as an empty list when hidden', () => {
    play(oneScreen([repeat([name], { optional: true })]), [submit, on('done', { that: ['answers.rows == []'] })]);
    play(oneScreen([text('a'), repeat([name], { when: 'answers.a != null' })]), [that('answers.rows == []')]);
  });

  it('checks a rule across its rows', () => {
    const unique = text('name', {
      rules: [{ test: 'answers.rows.filter(row => row.name == value).length == 1', message: 'Twice' }],
    });
    play(oneScreen([repeat([unique])]), [
      answer({ 'rows.0.name': 'A', 'rows.1.name': 'A' }),
      submit,
      on('form', { errors: { 'rows.0.name': 'Twice', 'rows.1.name': 'Twice' } }),
    ]);
  });

  it('nests, and can be set whole', () => {
    const inner = repeat([name], { name: 'kids' });
    const fill = {
      type: 'button',
      label: 'Fill',
      actions: [{ set: 'answers.rows', to: [{ kids: [{ name: 'X' }, { name: 'Y' }] }] }],
    };
    play(oneScreen([repeat([inner]), fill]), [
      answer({ 'rows.0.kids.0.name': 'A', 'rows.1.kids.0.name': 'B', 'rows.1.kids.1.name': 'C' }),
      that("answers.rows[1].kids[1].name == 'C'"),
      { press: 'Fill' },
      that("answers.rows == [{ kids: [{ name: 'X' }, { name: 'Y' }] }]"),
    ]);
  });

  it('gives each row’s use of a part its own results', () => {
    const parts = {
      priced: {
        calls: { price: post('{{value}}') },
        blocks: [
          text('code', { onChange: [{ call: 'price' }] }),
          { type: 'paragraph', text: '{{here.code}} costs {{results.price}}' },
        ],
      },
    };
    play(
      oneScreen([repeat([{ type: 'part', use: 'priced', name: 'line' }])], {}, { parts }),
      [answer({ 'rows.0.line.code': 'A', 'rows.1.line.code': 'B' }), on('form', { shows: ['A costs 5', 'B costs 7'] })],
      { replies: { price: [{ body: 5 }, { body: 7 }] } },
    );
  });
});

describe('a field in a row that depends on another column', () => {
  const number = (name) => ({ type: 'number', name });

  it('follows that column in every row, and is sent with its row', () => {
    const receipt = text('receipt', { when: 'sum(answers.items.map(i => i.cost)) > 500' });
    const items = { type: 'repeat', name: 'items', blocks: [number('cost'), receipt] };
    play(oneScreen([items]), [
      answer({ 'items.0.cost': '300', 'items.1.cost': '300', 'items.0.receipt': 'R1' }),
      submit,
      on('form', { errors: { 'items.1.receipt': true } }),
      { remove: 'items.1' },
      that('answers.items[0].receipt == null'),
      submit,
      on('done'),
    ]);
  });

  it('reads groups, inner repeats and hidden boxes as the whole rows give them', () => {
    const blocks = [
      number('who.age'),
      { type: 'checkbox', name: 'hidden', when: 'index > 5' },
      { type: 'repeat', name: 'pets', blocks: [number('legs'), text('vet', { when: 'values.legs > 4' })] },
    ];
    const values = { legs: '{{sum(answers.rows.flatMap(r => r.pets.map(p => p.legs)))}}' };
    play(oneScreen([{ type: 'repeat', name: 'rows', blocks }], {}, { values }), [
      answer({ 'rows.0.who.age': '9', 'rows.0.pets.0.legs': '4', 'rows.1.pets.0.legs': '2', 'rows.1.pets.0.vet': 'V' }),
      that(
        'values.legs == 6',
        'answers.rows.map(r => r.who.age) == [9, null]',
        'answers.rows.every(r => r.hidden == false && r.pets.length == 1)',
      ),
    ]);
  });
});
