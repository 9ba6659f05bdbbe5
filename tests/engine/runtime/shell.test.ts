import { describe, expect, it } from 'vitest';
import { answer, back, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const vars = { count: { default: 0 } };
const count = [{ set: 'vars.count', to: '{{vars.count + 1}}' }];
const counted = (times) => that(`vars.count == ${times}`);

describe('the shell', () => {
  it('shows on every screen, reads its answers and submits it', () => {
    const shell = {
      header: [{ type: 'paragraph', text: 'Hello {{answers.name}}' }],
      aside: [{ type: 'button', label: 'Onward', actions: [submit] }],
    };
    play(oneScreen([text('name')], {}, { shell }), [
      { press: 'Onward' },
      on('form', { errors: { name: true } }),
      answer({ name: 'Ada' }),
      { press: 'Onward' },
      on('done', { shows: ['Hello Ada'] }),
    ]);
  });

  it('runs onOpen at each page load, and not at each screen', () => {
    play(oneScreen([], {}, { vars, shell: { onOpen: count } }), [submit, back, counted(1), reload, counted(2)]);
  });
});

describe('an idle timer', () => {
  const shell = { idle: [{ when: "visit.screen == 'form'", afterMs: 1000, actions: count }] };
  const journey = oneScreen([text('name', { optional: true })], {}, { vars, shell });

  it('starts over at each sign of life', () => {
    play(journey, [
      { wait: 999 },
      answer({ name: 'A' }),
      { wait: 999 },
      { activity: true },
      { wait: 999 },
      counted(0),
      { wait: 1 },
      counted(1),
    ]);
  });

  it('rests after firing, until the next activity', () => {
    play(journey, [{ wait: 5000 }, counted(1), { activity: true }, { wait: 1000 }, counted(2)]);
  });

  it('is not woken by the click that dismisses its dialog', () => {
    const idle = [{ afterMs: 1000, actions: [...count, { open: 'still' }] }];
    const dialogs = { still: { title: 'Still there?', blocks: [], closeLabel: 'Yes' } };
    const steps = [{ wait: 1000 }, { activity: true }, { press: 'Yes' }, { wait: 5000 }, counted(1)];
    play(oneScreen([], {}, { vars, dialogs, shell: { idle } }), steps);
  });

  it('runs only while its condition holds', () => {
    play(journey, [{ wait: 900 }, submit, { wait: 5000 }, counted(0)]);
  });
});

describe('a countdown', () => {
  const countdown = { type: 'countdown', label: 'Ends in', until: '2027-01-16T01:00:02Z' };

  it('counts each second, and goes when it is over', () => {
    const { tab, clock } = visiting(oneScreen([countdown]));
    const left = () => tab.visit.view.block(tab.visit.view.screen().blocks[0])?.left;
    expect(left()).toEqual({ days: 1, hours: 1, minutes: 0, seconds: 2 });
    clock.advance(3000);
    expect(left()).toEqual({ days: 1, hours: 0, minutes: 59, seconds: 59 });
  });

  it.each([
    ['2027-01-15', '2027-01-15T23:59:58Z'],
    ['2027-01-15T10:00:00-05:00', '2027-01-15T14:59:58Z'],
    ['2027-01-15T10:00:00', '2027-01-15T09:59:58Z'],
  ])('until %s has two seconds left at %s', (until, now) => {
    const steps = [
      { wait: 1000 },
      on('form', { shows: ['Ends in'] }),
      { wait: 1000 },
      on('form', { hides: ['Ends in'] }),
    ];
    play(oneScreen([{ ...countdown, until }]), steps, { now });
  });
});

describe('chat', () => {
  const shell = {
    chat: { global: 'helpDesk', onConversation: [{ call: 'keep' }] },
    footer: [{ type: 'button', label: 'Chat', when: 'visit.hasChat', actions: [{ chat: true }] }],
  };
  const journey = oneScreen([], {}, { shell, calls: { keep: post({ id: '{{value}}' }) } });
  const turnUp = [{ chat: { conversation: 'c-1' } }, { wait: 300 }];

  it('is offered once the widget turns up, and its conversation is read three seconds later', () => {
    const steps = [
      on('form', { hides: ['Chat'] }),
      ...turnUp,
      on('form', { shows: ['Chat'], sent: { keep: [] } }),
      { wait: 3000 },
      on('form', { sent: { keep: [{ id: 'c-1' }] } }),
    ];
    play(journey, steps, { replies: { keep: OK } });
  });

  it('fails without a word to the visitor', () => {
    const steps = [...turnUp, { wait: 3000 }, on('form', { sent: { keep: [{ id: 'c-1' }] }, hides: ['went wrong'] })];
    play(journey, steps, { replies: { keep: [{ status: 500 }] } });
  });
});

describe('remote text', () => {
  const blocks = [
    text('name', { label: 'Name', default: 'Name' }),
    { type: 'paragraph', text: 'Call **{{config.phone}}** today' },
    { type: 'heading', text: 'You are {{answers.name}}' },
    { type: 'button', label: '{{values.verb}}', actions: [{ log: 'Name' }] },
  ];
  const journey = oneScreen(
    blocks,
    {},
    {
      config: { phone: '555' },
      values: { verb: { first: [{ when: 'answers.name == null', value: 'Skip' }, { value: 'Keep' }] } },
      calls: { words: { url: '/words', query: { ns: '{{namespace}}' } } },
      text: { call: 'words' },
    },
  );

  it('rewords what the author wrote, and never an answer or an event', () => {
    const shell = { body: { Keep: 'Garder', Name: 'Of the shell' } };
    const form = { body: { Name: 'Nom', 'Call <1>{0}</1> today': '<1>{0}</1> : <b>appelez</b> {7}' } };
    const shows = ['Nom', '555 : <b>appelez</b> {7}', 'You are Name'];
    play(journey, [on('form', { shows }), { press: 'Garder' }, on('form', { logged: ['Name'] })], {
      replies: { words: [shell, form] },
    });
  });

  it('gives way to the built-in text when it fails', () => {
    play(journey, [on('form', { shows: ['Call 555 today'], hides: ['went wrong'] })], {
      replies: { words: [{ status: 404 }] },
    });
  });
});
