import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesFrom, lintJourney } from '../../../engine/compiler/index.ts';
import { visiting } from '../harness.ts';
import { box, number, radio, says, whole } from './harness.ts';

// Screen `a` always leads to `c`, at once or through `b`, and `c` may lead to `d`. Each visit that the answers allow is
// played on the runtime, and what happens on `d` is compared with what lint said.

const ANSWERS = { c: [true, false], k: ['x', 'y', null], n: [1, 3, null], m: [2, null] };
const ATOMS = {
  c: ['answers.c'],
  k: ["answers.k == 'x'", "answers.k == 'y'", 'answers.k == null'],
  n: ['answers.n > 0', 'answers.n > 2', 'answers.n <= 2', 'answers.n != null'],
  m: ['answers.m >= 1', 'answers.m == null'],
};
const PRINTED = ['k', 'n', 'm'];

function conditionOver(...names) {
  const atom = fc.constantFrom(...names.flatMap((name) => ATOMS[name]).flatMap((each) => [each, `!(${each})`]));
  return fc.oneof(
    atom,
    fc.tuple(atom, fc.constantFrom('&&', '||'), atom).map((parts) => parts.join(' ')),
  );
}
const keysOver = (...names) =>
  fc.record(
    { when: conditionOver(...names), optional: fc.constant(true) },
    { requiredKeys: [], noNullPrototype: true },
  );

const choices = fc.record({
  k: keysOver('c'),
  n: keysOver('c', 'k'),
  m: keysOver('c', 'k', 'n'),
  toB: conditionOver('c', 'k'),
  toD: conditionOver('c', 'k', 'n', 'm'),
  guards: fc.array(conditionOver('c', 'k', 'n', 'm'), { minLength: 6, maxLength: 6 }),
});

const printedUnder = (index) => PRINTED[index % PRINTED.length];

function journeyOf({ k, n, m, toB, toD, guards }) {
  const screens = {
    a: { blocks: [box('c'), radio('k', ['x', 'y'], k)], next: [{ when: toB, go: 'b' }, { go: 'c' }] },
    b: { blocks: [number('n', { min: 1, ...n })], next: 'c' },
    c: { blocks: [number('m', { min: 1, ...m })], next: [{ when: toD, go: 'd' }, { go: 'e' }] },
    d: { blocks: guards.map((when, index) => says(`{{answers.${printedUnder(index)}}}`, { when })) },
    e: {},
  };
  return { screens };
}

/** For each visit that reaches `d`: whether each guard holds there, and whether what it guards is missing. */
function outcomesOf(journey, guards) {
  const visit = visiting(journey);
  const outcomes = [];
  function explore(path, names, then) {
    const [name, ...rest] = names;
    visit.tab.open(path);
    if (name === undefined) {
      visit.tab.send({ type: 'submit' });
      return then(visit.screen());
    }
    for (const value of visit.field(name) ? ANSWERS[name] : [undefined]) {
      visit.tab.open(path);
      if (value !== undefined) visit.type(name, value);
      explore(path, rest, then);
    }
  }
  const note = () =>
    guards.map((when, index) => [visit.holds(when), visit.holds(`answers.${printedUnder(index)} == null`)]);
  const fromC = (at) => at === 'c' && explore('/c', ['m'], (end) => end === 'd' && outcomes.push(note()));
  explore('/', ['c', 'k'], (at) => (at === 'b' ? explore('/b', ['n'], fromC) : fromC(at)));
  return outcomes;
}

test('no visit contradicts a constant condition, and lint warns of just the answers that a visit finds missing', () => {
  const seen = { constant: 0, missing: 0 };
  const property = fc.property(choices, (choice) => {
    const journey = journeyOf(choice);
    const files = filesFrom(whole(journey));
    const findings = lintJourney(files);
    fc.pre(findings.every(({ severity }) => severity === 'warning'));
    const outcomes = outcomesOf(journey, choice.guards);
    const textLines = files
      .read('journey.json')
      .split('\n')
      .flatMap((line, index) => (line.includes('"text"') ? [index + 1] : []));
    for (const [index, line] of textLines.entries()) {
      const said = (rule, at) => findings.find((finding) => finding.rule === rule && finding.line === at)?.message;
      const constant = said('constant-condition', line + 1);
      if (constant) expect(outcomes.map((each) => each[index][0])).not.toContain(constant.includes('never true'));
      const isMissing = outcomes.some((each) => each[index].every(Boolean));
      expect(said('maybe-unanswered', line) !== undefined).toBe(isMissing);
      seen.constant += Number(constant !== undefined);
      seen.missing += Number(isMissing);
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 30) });
  expect(Math.min(seen.constant, seen.missing)).toBeGreaterThan(10);
});
