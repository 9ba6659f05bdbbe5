import { describe, expect, it } from 'vitest';
import { compile, filesFrom, typeDeclarations } from '../../../engine/compiler/index.ts';
import { blocksOf } from '../../../engine/scenario/page.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { Visitor } from '../../../engine/scenario/visitor.ts';
import { createCheck } from '../../../engine/submission/check.ts';
import { forged } from '../submission/counter.ts';

const custom = {
  blocks: {
    dial: { props: { max: { type: 'number' } }, texts: ['unit'], required: ['max'], fields: ['number', 'text'] },
  },
  functions: { isEven: { parameters: { x: { type: 'number' } }, returns: { type: 'boolean' } } },
};
const fields = [
  {
    type: 'number',
    name: 'n',
    label: 'Number',
    hint: 'A **whole** one',
    rules: [{ test: 'custom.isEven(value)', message: 'Odd.' }],
  },
  { type: 'text', name: 'note', label: 'Note', optional: true },
];
const dial = (props) => ({ type: 'custom', use: 'dial', props, blocks: fields });

function compiling(blocks, files = {}) {
  const screens = { form: { title: 'Form', blocks, submit: [{ store: true }], next: 'done' }, done: { title: 'Done' } };
  const source = { format: 1, id: 'test', title: 'Test', start: 'form', custom, screens };
  return compile(filesFrom({ 'journey.json': source, 'functions.ts': '', ...files }));
}

function visiting(isEven, files = {}) {
  const { journey } = compiling([dial({ max: '{{(answers.n ?? 0) + 1}}', unit: 'apples' })], files);
  const tab = new Tab({ ...journey, functions: { isEven } }, new SimulatedClock(0), () => () => undefined);
  tab.open('/');
  return {
    tab,
    visitor: new Visitor(tab),
    shown: () => blocksOf(tab.view, 'shown').find((block) => block.custom).custom,
  };
}

const isEven = (x) => x % 2 === 0;

describe('lint', () => {
  it.each([
    ['custom.isEvn(1)', 'Did you mean "isEven"'],
    ['custom.other()', 'Declare it under "custom.functions"'],
    ["custom.isEven('1')", 'a number'],
    ['custom.isEven(1, 2)', 'custom.isEven(x) takes 1 argument'],
    ['custom.isEven(1) > 2', 'true or false'],
  ])('refuses %s', (when, message) => {
    const { findings } = compiling([{ type: 'divider', when }]);
    expect(findings.map((finding) => finding.message)).toEqual([expect.stringContaining(message)]);
  });

  it("checks a setting's type", () => {
    expect(compiling([dial({ max: '{{answers.note}}' })]).findings).toMatchObject([{ rule: 'type-mismatch' }]);
  });

  it('does not take a custom call for a constant', () => {
    expect(
      compiling([{ type: 'number', name: 'n', label: 'N', min: 1, max: '{{custom.isEven(2) ? 5 : 0}}' }]).findings,
    ).toEqual([]);
  });
});

describe('a custom block', () => {
  it('is given its settings and its fields as they change', () => {
    const { visitor, shown } = visiting(isEven);
    visitor.answer('n', '3');
    visitor.answer('note', 'a ');
    visitor.submit();
    expect(shown()).toMatchObject({
      use: 'dial',
      props: { max: 4, unit: 'apples' },
      fields: [
        { label: 'Number', hint: 'A whole one', value: 3, error: 'Odd.' },
        { label: 'Note', value: 'a ', optional: true, error: null },
      ],
    });
  });

  it('has its texts translated', () => {
    const { tab, shown } = visiting(isEven, { 'translations/es.json': { texts: { apples: 'manzanas' } } });
    tab.send({ type: 'language', locale: 'es' });
    expect(shown().props.unit).toBe('manzanas');
  });

  it('has generated types', () => {
    const { journey, types } = compiling([dial({ max: 1 })]);
    const written = typeDeclarations(journey.program, types);
    expect(written).toContain(
      'dial: { props: { max: number | null; unit?: string }; fields: [number | null, string] };',
    );
    expect(written).toContain('isEven: (_x: number) => boolean | null;');
  });
});

describe('a custom function', () => {
  const submitting = (code) => () => {
    const { visitor } = visiting(code);
    visitor.answer('n', '2');
    visitor.submit();
  };

  it('is named when it throws, or is async', () => {
    expect(submitting(() => BigInt('x'))).toThrow('"isEven" failed');
    expect(submitting(() => Array(-1))).toThrow('"isEven" failed');
    expect(submitting(async () => true)).toThrow('at once');
  });

  it("runs in the server's check too", () => {
    const check = createCheck({ ...compiling(fields).journey, functions: { isEven } }, () => false);
    expect(check(forged('form', { n: 3 }), 0).errors).toMatchObject([{ field: 'n', message: 'Odd.' }]);
    expect(check(forged('form', { n: 4 }), 0).accepted.answers).toEqual({ n: 4 });
  });
});
