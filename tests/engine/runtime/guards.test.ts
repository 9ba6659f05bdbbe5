import { describe, expect, it } from 'vitest';
import { answer, back, choice, OK, on, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const three = {
  screens: {
    one: { blocks: [text('a')], next: 'two' },
    two: { blocks: [text('b')], next: 'three' },
    three: { blocks: [text('c')], next: 'end' },
    end: { final: true, blocks: [{ type: 'paragraph', text: 'Got {{answers.a}}' }] },
  },
};
const toThree = [answer({ a: '1' }), submit, answer({ b: '2' }), submit];

describe('a screen is open only if the visitor could be there', () => {
  it.each(['/three', '/end', '/nowhere', '//elsewhere.example', '/%zz'])(
    'leads from %s to the first incomplete screen in one redirect',
    (url) => {
      const { visitor, tab } = visiting(three);
      visitor.answer('a', '1');
      visitor.submit();
      tab.effects.length = 0;
      tab.open(url);
      expect(tab.effects).toEqual([{ type: 'navigate', path: '/two', replace: true }]);
    },
  );

  it('matches a path whatever its case or trailing slash', () => {
    play(three, [...toThree, { open: '/Two/' }, on('two')]);
  });

  it('goes Back, reloads and goes Forward with the answers intact', () => {
    play(three, [
      ...toThree,
      answer({ c: '3' }),
      back,
      on('two'),
      reload,
      on('two'),
      { forward: true },
      on('three'),
      that("answers.b == '2'", "answers.c == '3'"),
    ]);
  });

  it('refuses Forward once an earlier screen is invalid', () => {
    play(three, [...toThree, back, answer({ b: '' }), { forward: true }, on('two')]);
  });

  it('lets the visitor go back from a result and change things', () => {
    const screens = {
      ask: { blocks: [text('a')], next: 'result' },
      result: { blocks: [{ type: 'paragraph', text: 'Is {{answers.a}}' }] },
    };
    play({ screens }, [
      answer({ a: '1' }),
      submit,
      { press: 'Back' },
      answer({ a: '2' }),
      submit,
      on('result', { shows: ['Is 2'] }),
    ]);
  });

  it('guards the last of a thousand screens after a reload', () => {
    const screens = Object.fromEntries(
      Array.from({ length: 1000 }, (_, n) => [`s${n}`, n < 999 ? { next: `s${n + 1}` } : {}]),
    );
    const { tab, visitor, screen } = visiting({ screens });
    for (let n = 0; n < 999; n += 1) visitor.submit();
    tab.reload();
    expect(screen()).toBe('s999');
  });

  it('stops screens that send the visitor to each other for ever', () => {
    const screens = { a: { onEnter: [{ go: 'b' }] }, b: { openWhen: 'visit.id != null', onEnter: [{ go: 'a' }] } };
    play({ screens }, [{ expect: { shows: ['Something went wrong'] } }]);
  });
});

describe('a side trip', () => {
  const journey = {
    calls: { save: post({}) },
    screens: {
      one: {
        blocks: [text('a'), { type: 'link', label: 'Save', go: 'save' }, { type: 'link', label: 'Help', go: 'help' }],
        next: 'two',
      },
      two: { next: 'three' },
      three: {},
      save: { openWhen: 'answers.a != null', submit: [{ call: 'save' }], next: 'saved' },
      saved: {},
      help: { openWhen: 'visit.id != null', next: 'three' },
    },
  };

  it('is open only while its condition holds', () => {
    play(journey, [
      { open: '/save' },
      on('one'),
      { open: '/saved' },
      on('one'),
      answer({ a: 'x' }),
      { press: 'Save' },
      on('save'),
    ]);
  });

  it('opens its own next screen, and always runs its submit', () => {
    play(
      journey,
      [
        answer({ a: 'x' }),
        { press: 'Save' },
        submit,
        on('saved'),
        back,
        submit,
        on('saved', { sent: { save: [{}, {}] } }),
      ],
      { replies: { save: OK } },
    );
  });

  it('is no short cut along the main way', () => {
    play(journey, [{ press: 'Help' }, submit, on('one'), { open: '/three' }, on('one')]);
  });
});

describe('a final screen', () => {
  const toEnd = [...toThree, answer({ c: '3' }), submit];

  it('is where every other URL leads, with the answers still readable', () => {
    play(three, [...toEnd, back, on('end'), { open: '/two' }, on('end'), reload, on('end', { shows: ['Got 1'] })]);
  });

  it('gives way to a new visit at the start screen’s URL', () => {
    play(three, [...toEnd, { open: '/' }, on('one', { that: ['answers.a == null', '!steps.two.visited'] })]);
  });

  it('freezes the way there against what it changes itself, while its own fields and buttons work', () => {
    const plan = { type: 'radio', name: 'plan', label: 'Plan', options: { from: 'vars.plans' } };
    const screens = {
      pick: { blocks: [plan], submit: [{ call: 'order' }], next: 'end' },
      end: {
        final: true,
        onEnter: [{ set: 'vars.plans', to: [] }],
        blocks: [
          { type: 'summary' },
          choice('radio', 'rating', [1, 2], { onChange: [{ call: 'rate' }] }),
          { type: 'button', label: 'Again', actions: [{ restart: true }] },
        ],
      },
    };
    play(
      { screens, vars: { plans: { default: ['x'] } }, calls: { order: post('{{answers}}'), rate: post('{{value}}') } },
      [
        answer({ plan: 'x' }),
        submit,
        reload,
        on('end', { that: ["answers.plan == 'x'", 'results.order.id == 7', 'steps.pick.complete'], shows: ['Plan x'] }),
        answer({ rating: 2 }),
        { expect: { sent: { rate: [2] } } },
        { press: 'Again' },
        on('pick', { that: ['answers.plan == null', 'vars.plans.length == 1'] }),
      ],
      { replies: { order: [{ body: { id: 7 } }], rate: OK } },
    );
  });

  it('is reached even by a visitor who went back while the order was on its way', () => {
    const screens = { one: { next: 'two' }, two: { submit: [{ call: 'order' }], next: 'end' }, end: { final: true } };
    play({ screens, calls: { order: post({}) } }, [submit, submit, back, on('one'), { wait: 500 }, on('end')], {
      replies: { order: [{ body: {}, delayMs: 500 }] },
    });
  });
});

describe('a start table', () => {
  const journey = {
    start: [{ when: 'visit.query.cart != null', go: 'resume' }, { go: 'home' }],
    screens: { home: { blocks: [text('a')], next: 'shop' }, resume: { blocks: [text('b')], next: 'shop' }, shop: {} },
  };

  it('names the visit’s start screen, and closes the other', () => {
    play(journey, [
      { open: '/?cart=a%20b' },
      on('resume', { that: ["visit.query.cart == 'a b'"] }),
      { open: '/' },
      on('resume'),
    ]);
  });

  it('begins a new visit for a new query only', () => {
    play(journey, [
      answer({ a: 'x' }),
      { open: '/?other=1' },
      on('home', { that: ["answers.a == 'x'"] }),
      { open: '/?cart=1' },
      answer({ b: 'y' }),
      { open: '/?cart=1' },
      that("answers.b == 'y'"),
      { open: '/?cart=2' },
      that('answers.b == null'),
    ]);
  });
});

describe('onEnter', () => {
  it('runs at every arrival and reload', () => {
    const screens = { one: { onEnter: [{ set: 'vars.n', to: '{{vars.n + 1}}' }], next: 'two' }, two: {} };
    play({ screens, vars: { n: { default: 0 } } }, [
      that('vars.n == 1'),
      reload,
      that('vars.n == 2'),
      submit,
      back,
      that('vars.n == 3'),
    ]);
  });

  const gate = {
    calls: { gate: { url: '/gate' } },
    screens: {
      one: { onEnter: [{ call: 'gate' }], blocks: [text('a', { when: 'results.gate.asks' })], next: 'two' },
      two: {},
    },
  };

  it('holds a submit until its calls have answered', () => {
    play(gate, [submit, { wait: 100 }, on('one', { errors: { a: true } })], {
      replies: { gate: [{ body: { asks: true }, delayMs: 100 }] },
    });
    play(gate, [submit, { wait: 100 }, on('two')], { replies: { gate: [{ body: {}, delayMs: 100 }] } });
  });

  it('cancels a waiting submit if it fails', () => {
    play(gate, [submit, { wait: 100 }, on('one', { shows: ['went wrong'] })], {
      replies: { gate: [{ status: 404, delayMs: 100 }] },
    });
  });

  it('does not restart for ever', () => {
    play({ screens: { one: { onEnter: [{ when: 'visit.referrer.length == 0', restart: true }] } } }, [on('one')]);
  });

  it('can submit its screen', () => {
    play({ screens: { gate: { onEnter: [{ submit: true }], next: 'two' }, two: {} } }, [on('two')]);
  });
});

describe('a summary', () => {
  const screens = {
    size: {
      blocks: [
        choice('radio', 'size', [
          { value: 's', label: 'Small' },
          { value: 'l', label: 'Large' },
        ]),
      ],
      next: [{ when: "answers.size == 'l'", go: 'sites' }, { go: 'who' }],
    },
    sites: { blocks: [text('sites')], next: 'who' },
    who: {
      blocks: [text('name'), text('note', { optional: true }), text('pin', { sensitive: true, optional: true })],
      next: 'check',
    },
    check: { blocks: [{ type: 'summary' }] },
  };
  const toCheck = [answer({ size: 's' }), submit, answer({ name: 'Ann', pin: '4321' }), submit];

  it('lists the live answers by their labels, marks skipped ones and leaves out sensitive ones', () => {
    play({ screens }, [
      ...toCheck,
      on('check', { shows: ['size Small', 'name Ann', 'note Not provided'], hides: ['sites', 'pin', '4321'] }),
    ]);
  });

  it('comes back after a change, by way of any newly needed question', () => {
    play({ screens }, [
      ...toCheck,
      { press: 'Change size' },
      answer({ size: 'l' }),
      submit,
      on('sites'),
      answer({ sites: '3' }),
      submit,
      on('check', { shows: ['sites 3'] }),
    ]);
  });
});
