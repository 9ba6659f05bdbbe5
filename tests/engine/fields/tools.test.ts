import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { complete } from '../../../cli/lsp/service/index.ts';
import { filesFrom, lintJourney, typeDeclarations } from '../../../engine/compiler/index.ts';
import { review } from '../../../engine/diff/index.ts';
import { workspace } from '../../cli/workspace.ts';
import { edited, linesOf, version, whole } from '../diff/harness.ts';
import { explored } from '../explore/harness.ts';

const JOURNEY = whole({
  screens: {
    form: {
      blocks: [
        { type: 'money', name: 'cost', label: 'Cost', max: 100 },
        { type: 'rating', name: 'score', label: 'Score' },
        {
          type: 'grid',
          name: 'service',
          label: 'Service',
          rows: [{ name: 'speed', label: 'Speed' }],
          options: [
            { value: 'bad', label: 'Bad' },
            { value: 'good', label: 'Good' },
          ],
        },
        { type: 'file', name: 'proof', label: 'Proof', accept: ['pdf', 'png'], maxSizeMb: 1, max: 2 },
      ],
      submit: [{ store: true }],
      next: 'done',
    },
    done: {},
  },
});

const withLast = (...blocks) => edited(JOURNEY, (_, { done }) => (done.blocks = blocks));
const shownWhen = (when) => ({ type: 'paragraph', text: 'Text', when });

test('the form schema takes right answers and refuses wrong ones', () => {
  const validate = new Ajv({ strict: true }).compile(version(JOURNEY).journey.program.screens[0].form.schema);
  const file = { id: 'a', name: 'a.pdf', size: 1, type: 'application/pdf' };
  const right = { cost: 0.07, score: 5, service: { speed: 'bad' }, proof: [file] };
  const wrong = [
    { cost: -1 },
    { cost: 101 },
    { score: 6 },
    { score: 1.5 },
    { service: {} },
    { service: { speed: 'fair' } },
    { proof: [] },
    { proof: [file, file, file] },
    { proof: [{ ...file, size: 2 ** 20 + 1 }] },
  ];
  expect(validate(right)).toBe(true);
  expect(wrong.filter((change) => validate({ ...right, ...change }))).toEqual([]);
});

test('the TypeScript types say what each stores', () => {
  const { journey, types } = version(JOURNEY);
  const written = typeDeclarations(journey.program, types).replace(/\s+/g, ' ');
  expect(/Answers = (.*?) \/\*\*/.exec(written)?.[1]).toMatchInlineSnapshot(
    `"{ cost?: number; score?: number; service?: { speed?: "bad" | "good"; }; proof?: Array<{ id?: string; name?: string; size?: number; type?: string; }>; };"`,
  );
});

test.each([
  ["answers.cost == '5'", 'type-mismatch'],
  ['answers.cost < 0', 'constant-condition'],
  ['answers.score > 5', 'constant-condition'],
  ["answers.service.speed == 'god'", 'unknown-option'],
  ["answers.service.sped == 'good'", 'unknown-name'],
  ['answers.proof[0].bytes > 1', 'unknown-name'],
  ['answers.proof.length > 2', 'constant-condition'],
])('lint finds that %s is a case of %s', (when, rule) => {
  const findings = lintJourney(filesFrom({ 'journey.json': withLast(shownWhen(when)) }));
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
});

test.each([
  [{ type: 'file', name: 'x', label: 'X', accept: ['image/*'] }, 'Write one ending'],
  [{ type: 'upload', name: 'x', label: 'X' }, '"file"'],
  [{ type: 'rating', name: 'x', label: 'X', default: 9 }, '9'],
  [{ type: 'radio', name: 'service.speed', label: 'X', options: [{ value: 'bad' }] }, 'service.speed'],
  [
    {
      type: 'grid',
      name: 'x',
      label: 'X',
      rows: [
        { name: 'a', label: 'A' },
        { name: 'b', label: 'B' },
      ],
      options: [{ value: 1 }, { value: 1 }],
    },
    'already has an option',
  ],
])('lint reports %j once', (block, message) => {
  const findings = lintJourney(filesFrom({ 'journey.json': withLast(block) }));
  expect(findings.map((finding) => finding.message)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['"when": "answers.service.‸"', ['speed']],
  ['"when": "answers.proof[0].‸"', ['id', 'name', 'size', 'type']],
  ['"when": "answers.service.speed == \'‸\'"', ['bad', 'good']],
  ['"type": "rating", "look": "‸"', ['numbers', 'stars']],
  ['"type": "text", "name": "x", "requiredWhen": "answers.service.‸"', ['speed']],
  [
    '"type": "grid", "name": "x", "label": "X", "options": [{ "value": 1 }], "rows": [{ "name": "a", "when": "answers.service.‸" }]',
    ['speed'],
  ],
])('an editor completes %s', async (keys, wanted) => {
  const block = keys.startsWith('"type"') ? keys : `"type": "divider", ${keys}`;
  const marked = JSON.stringify(withLast('BLOCK')).replace('"BLOCK"', () => `{ ${block} }`);
  const files = filesFrom({ 'journey.json': marked.replace('‸', '') });
  const offered = await complete(files, 'journey.json', marked.indexOf('‸'));
  expect(offered.flatMap(({ kind, label }) => (kind === 'function' ? [] : label))).toEqual(wanted);
});

test('diff tells each change in words, and who is sent back', () => {
  const changed = edited(JOURNEY, (_, { form }) => {
    const [cost, score, service, proof] = form.blocks;
    cost.type = 'number';
    Object.assign(score, { max: 4, look: 'stars' });
    service.rows.push({ name: 'care', label: 'Care' });
    Object.assign(proof, { accept: ['pdf'], maxSizeMb: 0.5, max: 3 });
  });
  expect(linesOf(version(JOURNEY), version(changed))).toMatchInlineSnapshot(`
    [
      "questions: Question "Cost" (\`cost\`) on screen \`form\`: the type is now \`number\` (was \`money\`).",
      "questions: Question "Cost" (\`cost\`) on screen \`form\`: removed the minimum \`0\`.",
      "questions: Question "Score" (\`score\`) on screen \`form\`: removed option: "5".",
      "questions: Question "Care" (\`service.care\`) on screen \`form\`: added (required; type \`radio\`).",
      "questions: Question "Care" (\`service.care\`) on screen \`form\`: new option: "Bad" (value \`'bad'\`).",
      "questions: Question "Care" (\`service.care\`) on screen \`form\`: new option: "Good" (value \`'good'\`).",
      "questions: Question "Proof" (\`proof\`) on screen \`form\`: the list of file types is now \`.pdf\` (was \`.pdf, .png\`).",
      "questions: Question "Proof" (\`proof\`) on screen \`form\`: the maximum size of a file is now 0.5 MB (was 1 MB).",
      "questions: Question "Proof" (\`proof\`) on screen \`form\`: the maximum number of files is now 3 (was 2).",
      "requests: Request \`store\`: now sending \`service.care\` within \`answers\`.",
      "wording: Question "Score" (\`score\`) on screen \`form\`: the look is now stars (was numbers).",
    ]
  `);
  expect(JSON.stringify(review(version(JOURNEY), version(changed)))).toContain(
    'the new limit on size and the new kinds of file',
  );
});

test('exploring answers them all, and reaches what depends on them', () => {
  const conditions = [
    'answers.cost > 99.5',
    'answers.score == 4',
    "answers.service.speed == 'good'",
    'answers.proof.length == 2',
  ];
  expect(explored(withLast(...conditions.map(shownWhen)))).toMatchObject({ found: [], missed: [] });
});

test('journey add puts a screen after them, and names the scenario that this upsets', async () => {
  const answer = { cost: '$5', score: 3, 'service.speed': 'good', proof: 'a.pdf' };
  const { journey } = workspace({
    'a/journey.json': JOURNEY,
    'a/scenarios/all.json': { title: 'All', steps: [{ answer }, { submit: true }, { expect: { screen: 'done' } }] },
  });
  expect(await journey(['add', 'screen', 'more', 'a'])).toMatchObject({
    code: 0,
    out: expect.stringContaining('a/scenarios/all.json'),
  });
});
