import { describe, expect, it } from 'vitest';
import { answer, on, oneScreen, play, reload, submit, text, that, visiting } from '../harness.ts';

const options = { from: 'results.streets', value: '{{item}}', label: '{{item.line}}' };
const street = (more = {}) => ({ type: 'lookup', name: 'street', label: 'Street', call: 'streets', options, ...more });
const calls = { streets: { url: '/api/streets', query: { zip: '{{answers.zip}}', text: '{{query}}' } } };
const journey = (more = {}, extra = []) =>
  oneScreen([text('zip', { default: '1' }), street(more), ...extra], {}, { calls });
const found = (...lines) => ({ body: lines.map((line) => ({ line })) });
const replies = { replies: { streets: [found('12 Elm St', '12 Ash St')] } };
const chosen = [answer({ street: '12' }), { wait: 250 }, answer({ street: { line: '12 Ash St' } })];

describe('a lookup with chooseWhen', () => {
  const listed = { type: 'checkbox', name: 'listed', label: 'Listed', optional: true };
  const keys = { chooseWhen: 'answers.listed', optional: true, autoSelect: true, freeText: { typed: '{{query}}' } };
  const messages = { required: 'Choose one', invalid: 'Not listed' };
  const sometimes = oneScreen([text('zip', { default: '1' }), listed, street({ ...keys, messages })], {}, { calls });

  it('is an optional plain box until the condition holds', () => {
    const { type, tab, field, requests } = visiting(sometimes, replies.replies);
    type('street', '12');
    tab.wait(1000);
    expect(requests).toEqual([]);
    expect(field('street')).toMatchObject({ text: '12', optional: true, options: [], allowsFreeText: true });
    play(sometimes, [answer({ street: 'Rear' }), that("answers.street.typed == 'Rear'")], replies);
  });

  it('then searches for what was typed before, and takes a match', () => {
    const steps = [
      answer({ street: '12 ash st' }),
      answer({ listed: true }),
      that("answers.street.line == '12 Ash St'"),
    ];
    play(sometimes, steps, replies);
  });

  it('then refuses both no answer and free text', () => {
    const refused = (message) => [submit, on('form', { errors: { street: message } })];
    const steps = [
      answer({ listed: true }),
      ...refused('Choose one'),
      answer({ street: 'Rear' }),
      ...refused('Not listed'),
    ];
    play(sometimes, steps, replies);
  });
});

describe('a lookup', () => {
  it('searches once the typing pauses, and not for too little text', () => {
    const { type, tab, requests } = visiting(journey({ minLength: 2 }), replies.replies);
    for (const [typed, pause] of [
      ['1', 1000],
      ['12', 249],
      ['12 e', 250],
    ]) {
      type('street', typed);
      tab.wait(pause);
    }
    expect(requests.map(({ url }) => url)).toEqual(['/api/streets?zip=1&text=12%20e']);
  });

  it('shows only the latest search, in the server’s order', () => {
    const { type, tab, field } = visiting(journey(), {
      streets: [
        { ...found('Old'), delayMs: 800 },
        { ...found('Z', 'A'), delayMs: 50 },
      ],
    });
    type('street', '12');
    tab.wait(250);
    type('street', '123');
    tab.wait(2000);
    expect(field('street').options.map(({ label }) => label)).toEqual(['Z', 'A']);
  });

  it('keeps its choice across a reload, and its search to itself', () => {
    play(
      journey(),
      [
        ...chosen,
        that('results.streets == null'),
        reload,
        on('form', { shows: ['12 Ash St'], that: ["answers.street.line == '12 Ash St'"] }),
      ],
      replies,
    );
  });

  it('loses its choice while an answer that its call mentions differs', () => {
    play(
      journey(),
      [
        ...chosen,
        answer({ zip: '2' }),
        on('form', { that: ['answers.street == null'], hides: ['Ash', 'Elm'] }),
        answer({ zip: '1' }),
        that('answers.street != null'),
      ],
      replies,
    );
  });

  it('keeps its text when a late suggestion fills out the answer before it', () => {
    const zip = {
      type: 'lookup',
      name: 'zip',
      label: 'Zip',
      call: 'zips',
      autoSelect: true,
      freeText: { code: '{{query}}' },
      options: { from: 'results.zips', label: '{{item.code}}' },
    };
    const linked = { zips: { url: '/zips' }, streets: { url: '/streets', query: { zip: '{{answers.zip.code}}' } } };
    const zips = [{ body: [{ code: '1', city: 'Ely' }], delayMs: 500 }];
    const { type, tab, field, holds } = visiting(oneScreen([zip, street()], {}, { calls: linked }), {
      ...replies.replies,
      zips,
    });
    type('zip', '1');
    type('street', '12');
    tab.wait(1000);
    expect([holds("answers.zip.city == 'Ely'"), field('street').text]).toEqual([true, '12']);
  });

  it('keeps text that was typed before the answer it depends on', () => {
    const blocks = [text('zip'), street({ freeText: { line: '{{query}}' } })];
    play(
      oneScreen(blocks, {}, { calls }),
      [answer({ street: 'New Rd', zip: '1' }), that("answers.street.line == 'New Rd'")],
      replies,
    );
  });

  it('tries every failed search again', () => {
    const other = street({ name: 'other', autoSelect: true });
    const streets = [{ status: 400 }, { status: 400 }, found('12 Elm St')];
    play(
      journey({ autoSelect: true }, [other]),
      [
        answer({ street: '12', other: '12' }),
        { press: 'Try again' },
        that('answers.street != null', 'answers.other != null'),
      ],
      { replies: { streets } },
    );
  });

  it('does not accept text that was not chosen', () => {
    play(
      journey(),
      [
        answer({ street: '12' }),
        submit,
        on('form', { errors: { street: 'Select one of the suggestions for “Street”' } }),
      ],
      replies,
    );
  });

  it('accepts such text with freeText', () => {
    play(
      journey({ freeText: { line: '{{query}}' } }),
      [answer({ street: ' New Rd ' }), submit, on('done', { that: ["answers.street.line == 'New Rd'"] })],
      replies,
    );
  });

  it('offers its extra options after the suggestions', () => {
    const { type, tab, field } = visiting(
      journey({ extra: [{ value: { line: '' }, label: 'Not listed' }] }),
      replies.replies,
    );
    type('street', '12');
    tab.wait(250);
    expect(field('street').options.map(({ label }) => label)).toEqual(['12 Elm St', '12 Ash St', 'Not listed']);
  });

  it('with autoSelect takes an exact match without rewriting the text', () => {
    const { type, tab, field, holds } = visiting(journey({ autoSelect: true }), replies.replies);
    type('street', '12 ash  st');
    tab.wait(250);
    expect([field('street').text, holds("answers.street.line == '12 Ash St'")]).toEqual(['12 ash  st', true]);
  });

  it('with autoSelect takes the only suggestion when submitted at once, and runs onChange once', () => {
    const onChange = [{ log: '{{value.line}}' }];
    const { type, tab, screen } = visiting(journey({ autoSelect: true, onChange }), {
      streets: [{ ...found('12 Elm St'), delayMs: 100 }],
    });
    type('street', '12');
    tab.send({ type: 'submit' });
    tab.wait(100);
    expect(screen()).toBe('done');
    expect(tab.effects.filter(({ type }) => type === 'log').map(({ event }) => event)).toEqual(['12 Elm St']);
  });

  it('says when its search fails, and can try again', () => {
    play(
      journey(),
      [
        answer({ street: '12' }),
        { wait: 250 },
        on('form', { shows: ['went wrong'] }),
        { press: 'Try again' },
        on('form', { shows: ['12 Elm St'], hides: ['went wrong'] }),
      ],
      { replies: { streets: [{ status: 400 }, found('12 Elm St')] } },
    );
  });

  it('shows the label of a value that was set together with what it depends on', () => {
    const parts = {
      address: {
        calls: { streets: { url: '/api', query: { zip: '{{here.zip}}', text: '{{query}}' } } },
        blocks: [
          {
            type: 'button',
            label: 'Locate',
            actions: [{ set: 'here', to: { street: { line: '1 High St' }, zip: '9' } }],
          },
          text('zip'),
          street(),
        ],
      },
    };
    play(oneScreen([{ type: 'part', use: 'address', name: 'home' }], {}, { parts }), [
      { press: 'Locate' },
      on('form', { shows: ['1 High St'], that: ["answers.home.street.line == '1 High St'"] }),
      answer({ 'home.zip': '8' }),
      that('answers.home.street == null'),
    ]);
  });
});
