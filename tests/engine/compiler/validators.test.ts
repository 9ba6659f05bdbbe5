import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { validatorsModule } from '../../../engine/compiler/index.ts';
import { compiled, form, number, programOf, text } from './harness.ts';

const { journey } = compiled(
  form([
    text('a', { minLength: 2, maxLength: 3, pattern: '^\\P{N}+$' }),
    number('n', { integer: true, min: 1, max: 5 }),
    text('b', { pattern: 'require\\("ajv/dist/runtime/ucs2length"\\).default|</script>' }),
  ]),
);

const CASES = [
  [0, '😀😀😀', null],
  [0, '😀', 'minLength'],
  [0, 'abcd', 'maxLength'],
  [0, 'a1', 'pattern'],
  [1, 5, null],
  [1, 1.5, 'type'],
  [1, 0, 'minimum'],
  [1, 6, 'maximum'],
  [2, '</script>', null],
  [2, 'a', 'pattern'],
];

/** Runs in a process that can neither evaluate text nor resolve an import. */
function runModule(program, cases) {
  const url = `data:text/javascript,${encodeURIComponent(validatorsModule(program))}`;
  const script = `
    const { validator } = await import(${JSON.stringify(url)});
    const run = ([index, value]) => (validator(index)(value) ? null : validator(index).errors[0].keyword);
    console.log(JSON.stringify(${JSON.stringify(cases)}.map(run)));`;
  const flags = ['--disallow-code-generation-from-strings', '--input-type=module'];
  return JSON.parse(execFileSync(process.execPath, flags, { input: script, encoding: 'utf8' }));
}

test.each(CASES)('validator %i judges %j', (index, value, keyword) => {
  const validate = journey.validator(index);
  expect(validate(value) ? null : validate.errors[0].keyword).toBe(keyword);
});

test('the module judges alike, with no eval and no imports', () => {
  expect(runModule(journey.program, CASES)).toEqual(CASES.map(([, , keyword]) => keyword));
});

test('the module of a journey with no limits loads', () => {
  expect(runModule(programOf(form([text('a')])), [])).toEqual([]);
});
