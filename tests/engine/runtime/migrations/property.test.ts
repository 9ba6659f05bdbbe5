import fc from 'fast-check';
import { expect, it } from 'vitest';
import { migrateAnswers } from '../../../../engine/runtime/migrations/answers.ts';
import { choice, compiled, OK, post, text, visiting } from '../../harness.ts';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 25);
const REPLIES = { save: [{ body: { id: 7 } }], order: OK };
const ANSWERS = { op: 'read', from: 'answers', path: [] };
const CHOICES = ['one', 'many', 'counts'];

const some = (pool, count) => fc.shuffledSubarray(pool, { minLength: count, maxLength: count });

/** What one version calls things. The pools are small, so that swaps and chains are common. */
const naming = fc
  .record({
    names: some(['a', 'b', 'c', 'g.a', 'g.b', 'g.h.a', 'k.a'], 5),
    inRow: some(['a', 'b', 'g.a'], 2),
    values: some(['x', 'y', 'z', 'w'], 3),
    steps: some(['p', 'q', 'r', 's', 't'], 4),
    isReversed: fc.boolean(),
  })
  .map(({ names: [word, one, many, counts, rows], ...rest }) => ({ word, one, many, counts, rows, ...rest }));

const fullNames = (n) => [
  n.word,
  ...CHOICES.map((kind) => n[kind]),
  n.rows,
  ...n.inRow.map((name) => `${n.rows}.${name}`),
];
const pairs = (old, now) => Object.fromEntries(old.map((each, at) => [each, now[at]]));

function migrationOf(old, now, version) {
  const replacements = old.values.map((from, at) => ({ from, to: now.values[at] }));
  const mapped = [...CHOICES.map((kind) => now[kind]), `${now.rows}.${now.inRow[1]}`];
  return {
    version,
    rename: pairs(fullNames(old), fullNames(now)),
    map: Object.fromEntries(mapped.map((name) => [name, replacements])),
    renameSteps: pairs(old.steps, now.steps),
  };
}

function journeyOf(namings) {
  const n = namings.at(-1);
  const [first, section, second, end] = n.steps;
  const values = n.isReversed ? n.values.toReversed() : n.values;
  const row = [text(n.inRow[0]), choice('select', n.inRow[1], values)];
  const inSection = [
    choice('quantities', n.counts, values),
    { type: 'repeat', name: n.rows, label: 'Row', min: 2, blocks: row },
  ];
  return {
    version: namings.length,
    migrations: namings.slice(1).map((now, at) => migrationOf(namings[at], now, at + 2)),
    calls: {
      save: post({ all: '{{answers}}', one: `{{answers.${n.one}}}` }),
      order: post({ id: '{{results.save.id}}' }),
    },
    screens: {
      [first]: {
        blocks: [text(n.word), choice('radio', n.one, values), choice('checkboxes', n.many, values)],
        watch: [`answers.${n.many}`],
        submit: [{ call: 'save' }],
        next: second,
      },
      [second]: {
        blocks: [{ type: 'sections', blocks: [{ type: 'section', id: section, title: 'Section', blocks: inSection }] }],
        submit: [{ call: 'order' }],
        next: end,
      },
      [end]: { final: true },
    },
  };
}

function visit(namings, { picks: [a, b], turns }) {
  const n = namings.at(-1);
  const opened = visiting(journeyOf(namings), REPLIES);
  const { visitor } = opened;
  const moves = [
    () => visitor.answer(n.word, 'Ada'),
    () => visitor.submit(),
    () => visitor.answer(n.one, n.values[a]),
    () => visitor.answer(n.many, [n.values[a], n.values[b]]),
    () => visitor.submit(),
    () =>
      visitor.answer(
        n.counts,
        [a, b].map((at) => ({ value: n.values[at], quantity: at + 1 })),
      ),
    ...[a, b].flatMap((pick, row) => [
      () => visitor.answer(`${n.rows}.${row}.${n.inRow[0]}`, `Row ${row}`),
      () => visitor.answer(`${n.rows}.${row}.${n.inRow[1]}`, n.values[pick]),
    ]),
    () => visitor.submit(),
    () => visitor.submit(),
  ];
  for (const move of moves.slice(0, turns)) if (opened.screen() !== n.steps[3]) move();
  opened.tab.visit.save();
  return opened;
}

function reopened({ tab }, namings) {
  const {
    tab: now,
    requests,
    screen,
  } = visiting(journeyOf(namings), REPLIES, { url: tab.url === '/' ? '/' : '/gone', saved: tab.saved });
  now.visit.save();
  const { submitted, results, flagged, visited, frozen } = JSON.parse(now.saved);
  return {
    screen: screen(),
    answers: now.visit.evaluate(ANSWERS),
    requests,
    submitted,
    results,
    flagged,
    visited,
    frozen,
  };
}

it('a visit that is saved under the old names and migrated equals one that is made under the new', () => {
  const script = fc.record({ picks: some([0, 1, 2], 2), turns: fc.integer({ min: 1, max: 12 }) });
  const screens = new Set();
  const property = fc.property(
    fc.array(naming, { minLength: 2, maxLength: 4 }),
    fc.noBias(script),
    (namings, moves) => {
      const [old, fresh] = [visit(namings.slice(0, 1), moves), visit(namings, moves)];
      expect(reopened(old, namings)).toEqual(reopened(fresh, namings));
      const { program } = compiled(journeyOf(namings)).journey;
      expect(migrateAnswers(program, 1, old.tab.visit.evaluate(ANSWERS))).toEqual(fresh.tab.visit.evaluate(ANSWERS));
      screens.add(namings[0].steps.indexOf(old.screen()));
    },
  );
  fc.assert(property, { seed: 7, numRuns: RUNS });
  expect([...screens].sort()).toEqual([0, 2, 3]);
});
