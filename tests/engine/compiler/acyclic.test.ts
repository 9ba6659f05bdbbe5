import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { ScriptedServer } from '../../../engine/scenario/scripted-server.ts';
import { SimulatedClock } from '../../../engine/scenario/simulated-clock.ts';
import { Tab } from '../../../engine/scenario/tab.ts';
import { post, repeat, section, sections, whole } from './harness.ts';

const STEPS = ['a', 's', 'b', 'c', 'trip'];
const READS = [
  ...['answers', 'answers.g', 'answers.g.a', 'answers.g.b', 'answers.s', 'answers.c', 'answers.t'],
  ...['answers.rows', 'answers.rows.length', 'values.v', 'values.w', 'results.one', 'results.two'],
  ...['answers.rows.some(x => x.r == null)', 'answers.rows.filter(x => x.q == null).length'],
  ...STEPS.map((step) => `steps.${step}.complete`),
];

/** A journey whose every slot may read anything. Each condition holds, so that the runtime follows them all. */
function journeyReading(reads, calls) {
  const waiting = [...reads];
  const read = () => waiting.pop() ?? 'visit.id';
  const holds = () => `[${read()}].length == 1`;
  const field = (name) => ({
    type: 'text',
    name,
    when: holds(),
    default: `{{${holds()} ? 'x' : 'y'}}`,
    rules: [{ test: holds(), message: 'No' }],
  });
  const step = (id) => ({ submit: calls[STEPS.indexOf(id)].map((call) => ({ call })), watch: [read()] });
  return {
    values: { v: `{{${read()}}}`, w: `{{${read()}}}` },
    calls: { one: post(`{{${read()}}}`), two: post(`{{${read()}}}`) },
    screens: {
      a: {
        blocks: [field('g.a'), sections(section('s', [field('s')], { ...step('s'), when: holds() }))],
        ...step('a'),
        next: [{ when: holds(), go: 'b' }, { go: 'c' }],
      },
      b: {
        blocks: [field('g.b'), repeat('rows', [field('r'), field('q')], { when: holds() })],
        ...step('b'),
        next: 'c',
      },
      c: { blocks: [field('c')], ...step('c') },
      trip: { blocks: [field('t')], ...step('trip'), openWhen: holds() },
    },
  };
}

function playThrough({ journey, checkCondition }) {
  const clock = new SimulatedClock(0);
  const tab = new Tab(
    journey,
    clock,
    new ScriptedServer({ one: [{ body: {} }], two: [{ body: {} }] }, clock).transport,
    {},
  );
  const everything = checkCondition(`[${READS.join(', ')}].length > 0`).expr;
  for (const [url, step] of [['/', 's'], ['/'], ['/b'], ['/c'], ['/trip'], ['/']]) {
    tab.open(url);
    tab.send({ type: 'submit', step });
    clock.advance(1);
    expect(tab.visit.evaluate(everything)).toBe(true);
  }
  return tab.visit.evaluate(checkCondition('steps.c.complete').expr);
}

test('the runtime finds no cycle in a journey that lint lets through', () => {
  const reads = fc.array(
    fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: fc.constantFrom(...READS) }),
    { minLength: 34, maxLength: 34 },
  );
  const calls = fc.array(fc.constantFrom([], [], [], ['one'], ['two']), {
    minLength: STEPS.length,
    maxLength: STEPS.length,
  });
  const seen = { finished: 0, refused: 0 };
  const property = fc.property(reads, calls, (...choices) => {
    const result = compile(filesFrom(whole(journeyReading(...choices))));
    if (result.findings.some(({ rule }) => rule === 'cycle')) seen.refused += 1;
    if (result.journey && playThrough(result)) seen.finished += 1;
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(seen.finished).toBeGreaterThan(40);
  expect(seen.refused).toBeGreaterThan(40);
});
