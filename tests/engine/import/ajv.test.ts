import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { imported, randomFrom, RUNS, sample } from './imported.ts';
import { randomSchema } from './random-schemas.ts';

const FORMATS = { email: /^[^@\s]+@[^@\s]+\.\w{2,}$/, date: /^\d{4}-\d\d-\d\d$/ };

function answerFor({ type, options }, { pick, chance, some }) {
  if (type === 'checkbox') return chance(0.7);
  if (type === 'checkboxes') return some(options.map(({ value }) => value));
  if (options) return pick(options)?.value;
  return pick(
    { number: [2, 2, 4, 5, 0, 2.5, 10], email: ['ann@example.com'], date: ['2027-03-01'] }[type] ?? [
      'red',
      'red',
      'green',
      'a',
      'C12',
    ],
  );
}

function put(data, name: string, value): void {
  const keys = name.split('.');
  const holder = keys.slice(0, -1).reduce((at, key) => (at[key] ??= {}), data);
  holder[keys.at(-1)] = value;
}

/** An optional list that is left empty is stored as `[]`, which `minItems` should not count against it. */
function isValid(validate, data): boolean {
  const copy = structuredClone(data);
  while (!validate(copy)) {
    const keys = validate.errors
      .find(({ keyword }) => keyword === 'minItems')
      ?.instancePath.split('/')
      .slice(1);
    const holder = keys?.slice(0, -1).reduce((at, key) => at[key], copy);
    if (holder?.[keys.at(-1)].length !== 0) return false;
    delete holder[keys.at(-1)];
  }
  return true;
}

/** Fills in what is shown. The journey must take the answers if and only if Ajv does, and store them as given. */
function verdictOn(form, validate, random): boolean {
  const { tab, visitor, fields, screen, stored, problems } = form.visit();
  const given = new Map();
  for (let field; (field = fields().find(({ name }) => !given.has(name)));) {
    const value =
      field.type === 'repeat' || (field.type !== 'checkbox' && random.chance(field.optional ? 0.25 : 0.02))
        ? undefined
        : answerFor(field, random);
    given.set(field.name, value);
    if (value !== undefined) visitor.answer(field.name, field.type === 'number' ? String(value) : value);
    if (field.type === 'repeat' && field.addLabel && random.chance(0.6)) tab.send({ type: 'addRow', key: field.key });
  }
  const data = {};
  for (const { name, type, rows, options } of fields()) {
    const isOffered = (value) => !options || options.some((option) => option.value === value);
    const value =
      type === 'repeat'
        ? rows.map(() => ({}))
        : type === 'checkboxes'
          ? (given.get(name) ?? []).filter(isOffered)
          : given.get(name);
    if (Array.isArray(value) || (value !== undefined && isOffered(value))) put(data, name, value);
  }
  visitor.submit();
  const verdict = isValid(validate, data);
  expect(screen().final, JSON.stringify({ data, ajv: validate.errors, journey: problems() })).toBe(verdict);
  if (verdict) expect(stored()).toEqual(data);
  return verdict;
}

const validatorOf = (schema) => new Ajv({ strict: false, allErrors: true, formats: FORMATS }).compile(schema);

test('a grant form takes just the answers that Ajv does', () => {
  const bundle = sample('grant');
  const [form, validate] = [imported(bundle), validatorOf(bundle.schema)];
  const verdicts = Array.from({ length: 40 }, (_, seed) => verdictOn(form, validate, randomFrom(seed)));
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test.each(Array.from({ length: RUNS }, (_, seed) => seed))('made-up schema %i takes just what Ajv does', (seed) => {
  const random = randomFrom(seed);
  const schema = randomSchema(random);
  const [form, validate] = [imported(schema), validatorOf(schema)];
  expect(form.listed('omitted'), JSON.stringify(form.notes)).toEqual([]);
  for (let visit = 0; visit < 12; visit++) verdictOn(form, validate, random);
});
