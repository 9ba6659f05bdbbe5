import { describe, expect, it } from 'vitest';
import { pathOf } from '../../../engine/explain/branches.ts';
import { answersIn, valuesIn } from '../../../engine/explain/holdings.ts';
import { worldAt } from '../../../engine/explain/moment.ts';
import { playScenario } from '../../../engine/explain/play.ts';
import { explain, topicsOn } from '../../../engine/explain/why/explain.ts';
import { answer, back, choice, compiled, oneScreen, post, submit, text } from '../harness.ts';

const unmasked = (value) => value;

function worldAfter(source, steps = [], setting = {}) {
  const { moments, fault } = playScenario(compiled(source).journey, { title: 'test', steps, ...setting });
  expect(fault).toBeUndefined();
  return worldAt(moments.at(-1).run, moments.at(-1).after);
}

function linesOf(reasons, indent = '') {
  return reasons.flatMap(({ text: words, holds, now, parts }) => [
    `${indent}${holds === undefined ? '-' : holds ? 'yes' : 'no'} ${words}${now ? ` [${now}]` : ''}`,
    ...linesOf(parts?.() ?? [], `${indent}  `),
  ]);
}

function told(world, topic) {
  const { status, summary, chapters } = explain(world, unmasked, topic);
  const lines = Object.fromEntries(chapters.map(({ heading, reasons }) => [heading, linesOf(reasons)]));
  return { status: status.label, summary, ...lines };
}

const block = (key) => ({ kind: 'block', key });
const staff = { type: 'number', name: 'staff', label: 'Staff' };
const agree = { type: 'checkbox', name: 'agree', label: 'Agree', optional: true };
const by = choice('radio', 'by', [
  { value: 'e', label: 'Email' },
  { value: 'p', label: 'Phone' },
]);
const born = { type: 'date', name: 'born', label: 'Born' };

describe('a condition', () => {
  it.each([
    ['answers.staff > 50', ['no “Staff” is more than 50 [It is 8]']],
    ["answers.by == 'p'", ['no “by” is “Phone” [It is “Email”]']],
    ['!answers.agree', ['yes “Agree” is not ticked']],
    ['answers.born != null', ['no “Born” is answered [It is not answered]']],
    ["answers.born < '2000-01-01'", ['no “Born” is before “2000-01-01” [It is not answered]']],
    ["!['p'].includes(answers.by)", ['yes “by” is none of “Phone” [It is “Email”]']],
    ['config.flags.sites', ['no The setting flags.sites is on']],
    [
      'answers.staff * 2 >= config.least',
      [
        'yes answers.staff * 2 is at least the setting least',
        '  - answers.staff * 2 [It is 16]',
        '    - “Staff” [It is 8]',
        '  - The setting least [It is 10]',
      ],
    ],
    [
      'answers.agree || (answers.staff > 1 && answers.staff < 5)',
      [
        'no At least one of these is true',
        '  no “Agree” is ticked',
        '  no All of these are true',
        '    yes “Staff” is more than 1 [It is 8]',
        '    no “Staff” is less than 5 [It is 8]',
      ],
    ],
    [
      "values.size == 'large'",
      [
        'no The value size is “large” [It is “medium”]',
        '  no Case 1: The value large is true',
        '    no “Staff” is more than 50 [It is 8]',
        '  yes Case 2: “Staff” is more than 5 [It is 8]',
        '  - So it is “medium”',
      ],
    ],
  ])('%s is told in words, with the value of each part', (when, lines) => {
    const rows = [
      { when: 'values.large', value: 'large' },
      { when: 'answers.staff > 5', value: 'medium' },
      { value: 'small' },
    ];
    const data = {
      config: { least: 10, flags: { sites: false } },
      values: { large: '{{answers.staff > 50}}', size: { first: rows } },
    };
    const source = oneScreen([staff, by, agree, born, text('sites', { when })], {}, data);
    expect(told(worldAfter(source, [answer({ staff: '8', by: 'e' })]), block('sites'))['Shown when']).toEqual(lines);
  });

  it('marks the parts that have no say, and links to where it is written and to what it reads', () => {
    const source = oneScreen([staff, agree, text('sites', { when: 'answers.staff > 1 && answers.agree' })]);
    const [reason] = explain(worldAfter(source, [answer({ staff: '8' })]), unmasked, block('sites')).chapters[0]
      .reasons;
    expect(reason.source).toEqual({ block: 'sites', path: ['when'] });
    expect(reason.parts().map(({ isMoot, topic }) => [isMoot, topic])).toEqual([
      [true, block('staff')],
      [false, block('agree')],
    ]);
  });
});

describe('a field', () => {
  const group = { type: 'group', title: 'Sites', when: 'answers.agree', blocks: [staff] };
  const chain = oneScreen([agree, group, text('note', { when: 'answers.staff > 1' })]);
  const setAside = [answer({ agree: true, staff: '8' }), answer({ agree: false })];

  it('is hidden by its container, and its answer is set aside', () => {
    expect(told(worldAfter(chain, setAside), block('staff'))).toEqual({
      status: 'Hidden',
      summary: 'It is inside “Sites”, which is hidden.',
      'Around it': ['no “Sites” is shown', '  no “Agree” is ticked'],
      'Its answer': ['- “8” is set aside because its field is hidden [It is kept, and reads as not answered]'],
    });
  });

  it('says so when the answer that its condition reads is set aside', () => {
    expect(told(worldAfter(chain, setAside), block('note'))['Shown when']).toEqual([
      'no “Staff” is more than 1 [Its answer, “8”, is set aside because its field is hidden]',
    ]);
  });

  it('tells why each option is on offer or not', () => {
    const plan = choice('radio', 'plan', ['basic', { value: 'bulk', label: 'Bulk', when: 'answers.staff > 50' }]);
    const world = worldAfter(oneScreen([staff, plan]), [answer({ staff: '80', plan: 'bulk' }), answer({ staff: '8' })]);
    expect(told(world, block('plan')).Options).toEqual([
      'yes “basic” is on offer',
      'no “Bulk” is on offer',
      '  no “Staff” is more than 50 [It is 8]',
    ]);
    expect(answersIn(world).map(({ name, standing }) => [name, standing])).toEqual([
      ['staff', { is: 'live', words: '8' }],
      ['plan', { is: 'set aside', words: '“Bulk”', because: 'its option is no longer on offer' }],
    ]);
  });

  it('is told for each row by itself', () => {
    const rows = {
      type: 'repeat',
      name: 'rows',
      label: 'Rows',
      blocks: [staff, text('why', { when: 'item.staff > 5' })],
    };
    const world = worldAfter(oneScreen([rows]), [answer({ 'rows.0.staff': '9', 'rows.1.staff': '2' })]);
    const listed = topicsOn(world, unmasked, world.outline.screens.get('form')).filter(({ name }) => name === 'why');
    expect(listed.map(({ topic }) => told(world, topic)['Shown when'])).toEqual([
      ['yes “Staff” is more than 5 [It is 9]'],
      ['no “Staff” is more than 5 [It is 2]'],
    ]);
  });

  it('has no explanation once the journey no longer has it', () => {
    expect(explain(worldAfter(chain), unmasked, block('gone'))).toBeUndefined();
  });
});

describe('the way', () => {
  const source = {
    calls: { tell: post({ staff: '{{answers.staff}}' }) },
    values: { large: '{{answers.staff > 50}}' },
    screens: {
      about: {
        blocks: [staff],
        submit: [{ call: 'tell' }],
        next: [{ when: 'values.large', go: 'sites' }, { go: 'contact' }],
      },
      sites: { next: 'contact' },
      contact: {},
      help: { openWhen: 'answers.staff == 1' },
    },
  };
  const after = (...steps) => worldAfter(source, steps, { replies: { tell: [{ body: {} }] } });
  const screen = (id) => ({ kind: 'screen', id });
  const branch = (row) => ({ kind: 'branch', screen: 'about', row });

  it('is barred by the first incomplete screen, with what it lacks', () => {
    expect(told(after(), screen('contact'))).toMatchObject({
      status: 'Closed',
      summary: '“about” comes before it and is not complete.',
      'To complete “about”': [
        'no It has been submitted with success',
        'no Every shown question has a valid answer',
        '  - “Staff” needs an answer',
      ],
    });
  });

  it('names the answer whose change undid a submit', () => {
    const world = after(answer({ staff: '8' }), submit, back, answer({ staff: '9' }));
    expect(told(world, screen('contact'))['To complete “about”'][0]).toContain('[Changed since: the answer staff]');
  });

  it('passes a screen by, through the row that held', () => {
    const world = after(answer({ staff: '8' }), submit);
    expect(told(world, screen('sites'))).toEqual({
      status: 'Closed',
      summary: '“about” leads another way.',
      'Where “about” leads': [
        'no 1. To “sites”, when:',
        '  no The value large is true',
        '    no “Staff” is more than 50 [It is 8]',
        'yes 2. To “contact”, otherwise',
      ],
    });
    expect([0, 1].map((row) => told(world, branch(row)).status)).toEqual(['Not taken', 'Taken']);
    expect([...pathOf(world)]).toEqual(['start', 'start:0', 'screen:about', 'next:about:1', 'screen:contact']);
    expect(valuesIn(world, unmasked)).toEqual([{ kind: 'values', id: 'large', value: false }]);
  });

  it('tells a row that would be taken from one that an earlier row overrules', () => {
    const world = after(answer({ staff: '80' }));
    expect(told(world, branch(0)).status).toBe('Would be taken');
    expect(told(world, branch(1)).summary).toMatch(/^Row 1 comes before it and holds/);
  });

  it('opens a side trip by its own condition', () => {
    expect(told(after(answer({ staff: '8' })), screen('help'))).toEqual({
      status: 'Closed',
      summary: 'Its condition is not true.',
      'Open as a side trip when': ['no “Staff” is 1 [It is 8]'],
    });
  });
});
