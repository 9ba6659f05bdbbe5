import ts from 'typescript';
import { expect, test } from 'vitest';
import { typeDeclarations } from '../../../engine/compiler/index.ts';
import { box, compiled, number, object, radio, repeat, text, use } from './harness.ts';

const { journey, types } = compiled({
  config: { rate: 1, 'odd "key"': { on: true } },
  vars: { cart: { default: null }, count: { default: 0 } },
  values: { big: '{{answers.staff > 5}}' },
  calls: { load: { url: '/', into: 'vars.cart', returns: object({ total: { type: 'number' } }) } },
  parts: { address: { calls: { find: { url: '/' } }, blocks: [text('zip')] } },
  screens: {
    'about-you': {
      blocks: [
        number('staff'),
        radio('contact.by', ['email', 'a "quote"']),
        { ...radio('extras', [1, 2]), type: 'checkboxes' },
        repeat('rows', [box('on')]),
        use('address', 'home'),
        text('pin', { sensitive: true }),
      ],
    },
  },
});

const RIGHT = [
  `Answers = { staff: 1, contact: { by: 'a "quote"' }, extras: [2], rows: [{ on: true }], home: { zip: '1' } }`,
  `Results = { load: { total: 1 }, 'home.find': [1] }`,
  `Vars = { cart: null, count: 1 }`,
  `Values = { big: true }`,
  `Config = { rate: 2, 'odd "key"': { on: false } }`,
  `ScreenId = 'about-you'`,
  `CallId = 'home.find'`,
];

const WRONG = [
  `Answers = { staff: '1' }`,
  `Answers = { contact: { by: 'fax' } }`,
  `Answers = { extras: [3] }`,
  `Answers = { rows: { on: true } }`,
  `Answers = { pin: '1' }`,
  `Results = { load: { total: '1' } }`,
  `Vars = { cart: { totl: 1 }, count: 1 }`,
  `Values = { big: 1 }`,
  `Config = { rate: 2 }`,
  `ScreenId = 'about'`,
  `CallId = 'find'`,
];

test('TypeScript accepts each right shape and rejects each wrong one', () => {
  const uses = [...RIGHT, ...WRONG].map((use, index) => `export const use${index}: ${use};`);
  const source = [...uses, typeDeclarations(journey.program, types)].join('\n');
  const options = { strict: true, noEmit: true, lib: ['lib.es5.d.ts'], types: [], skipLibCheck: true };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (file) => (file === 'generated.ts' ? source : readFile(file));
  const lines = ts
    .getPreEmitDiagnostics(ts.createProgram(['generated.ts'], options, host))
    .map(({ file, start, messageText }) => (file ? file.getLineAndCharacterOfPosition(start).line : messageText));
  expect([...new Set(lines)]).toEqual(WRONG.map((_, index) => RIGHT.length + index));
});
