import { describe, expect, it } from 'vitest';
import { applyMask } from '../../../engine/runtime/index.ts';
import { answer, choice, OK, on, oneScreen, play, post, submit, text, that, visiting } from '../harness.ts';

/** Types into one field and submits: gives what was sent, or else the error. */
function outcome(field, typed, locale = 'en-US') {
  const journey = oneScreen(
    [{ name: 'x', label: 'Size', ...field }],
    { submit: [{ call: 'send' }] },
    { calls: { send: post({ x: '{{answers.x}}' }) } },
  );
  const page = visiting(journey, { send: OK }, { locale });
  page.type('x', typed);
  page.visitor.submit();
  return page.requests.length > 0 ? page.requests[0].data.x : { error: page.field('x').error };
}

describe('a field', () => {
  it.each([
    [{ type: 'text' }, ' 02134 ', '02134'],
    [{ type: 'textarea' }, 'a\nb\n', 'a\nb'],
    [{ type: 'text', optional: true, minLength: 3 }, '  ', null],
    [{ type: 'text', maxLength: 2 }, '😀😀', '😀😀'],
    [{ type: 'text', mask: '###-##-####' }, '123 45 6789', '123-45-6789'],
    [{ type: 'email' }, " o'neil+x@münchen.example ", "o'neil+x@münchen.example"],
    [{ type: 'phone' }, '+1 (415) 555-0123', '+14155550123'],
    [{ type: 'phone' }, '\u202a415.555.0123\u202c', '4155550123'],
    [{ type: 'phone', mask: '(###) ###-####' }, '+1 (415) 555-0123', '4155550123'],
    [{ type: 'phone', mask: '###-###-####' }, '1-415-555-0123', '4155550123'],
    [{ type: 'number' }, '0', 0],
    [{ type: 'number' }, '1,234.05', 1234.05],
    [{ type: 'number', min: -2, max: -2 }, '-2', -2],
    [{ type: 'date' }, '2024-02-29', '2024-02-29'],
    [{ type: 'date' }, { day: ' 3', month: 'Sept', year: '2001' }, '2001-09-03'],
    [{ type: 'checkbox', optional: true }, false, false],
    [choice('radio', 'x', [0, 1]), 0, 0],
    [choice('select', 'x', [true, false]), false, false],
  ])('%j stores %j as %j', (field, typed, stored) => {
    expect(outcome(field, typed)).toEqual(stored);
  });

  it.each([
    [{ type: 'text' }, ' ', 'Enter size'],
    [{ type: 'text', label: 'ZIP code' }, '', 'Enter ZIP code'],
    [{ type: 'text', label: 'How big?' }, '', 'Enter an answer to “How big?”'],
    [{ type: 'text', messages: { required: 'Own words' } }, '', 'Own words'],
    [{ type: 'text', minLength: 3 }, 'ab', 'Size must be 3 characters or more'],
    [{ type: 'text', maxLength: 1 }, 'ab', 'Size must be 1 character or fewer'],
    [{ type: 'text', pattern: '^\\d+$' }, 'ab', 'Size must be in the right format'],
    [{ type: 'text', mask: '##-AA' }, '12', 'Size must be in the form 00-AA'],
    [{ type: 'email' }, 'a@b', 'Size must be in the form name@example.com'],
    [{ type: 'email', optional: true }, 'a b@c.de', 'Size must be in the form name@example.com'],
    [{ type: 'phone' }, '555-CALL', 'Size must be a phone number of 7 to 15 digits'],
    [{ type: 'number' }, '1,5', 'Size must be a number, like 12.5'],
    [{ type: 'number', integer: true }, '1.5', 'Size must be a whole number'],
    [{ type: 'number', min: 1 }, '0', 'Size must be 1 or more'],
    [{ type: 'number', max: '{{2 + 3}}' }, '6', 'Size must be 5 or less'],
    [{ type: 'date' }, { day: '31', month: '', year: '' }, 'Size must include a month and year'],
    [{ type: 'date' }, { day: '1', month: '1', year: '99' }, 'Size must have a year of 4 digits'],
    [{ type: 'date' }, '2023-02-29', 'Size must be a real date'],
    [
      { type: 'date', max: '{{visit.today}}' },
      '2027-01-16',
      expect.stringMatching(/^Size must be on or before Jan.* 15, 2027$/),
    ],
    [{ type: 'checkbox' }, false, 'Select “Size” to continue'],
    [choice('checkboxes', 'x', ['a']), [], 'Select at least one option for “x”'],
    [choice('radio', 'x', ['a']), 'b', 'Select an option for “x”'],
  ])('%j refuses %j', (field, typed, error) => {
    expect(outcome(field, typed)).toEqual({ error });
  });

  it('reads numbers and month names in the visit’s locale', () => {
    expect(outcome({ type: 'number' }, '2,1', 'de')).toBe(2.1);
    expect(outcome({ type: 'number' }, '1.05', 'de')).toEqual({ error: 'Size must be a number, like 12,5' });
    expect(outcome({ type: 'date' }, { day: '1', month: 'marz', year: '2020' }, 'de')).toBe('2020-03-01');
  });

  it('never rewrites a decimal as it is typed', () => {
    const { type, field } = visiting(oneScreen([{ type: 'number', name: 'n', label: 'N' }]));
    for (const typed of ['1', '1.', '1.0', '1.05']) {
      type('n', typed);
      expect(field('n').text).toBe(typed);
    }
  });

  it('shows a default number as the locale would type it', () => {
    expect(
      visiting(oneScreen([{ type: 'number', name: 'n', label: 'N', default: 1234.5 }]), {}, { locale: 'de' }).field('n')
        .text,
    ).toBe('1234,5');
  });

  it('follows its default until it is edited, even to nothing', () => {
    play(oneScreen([text('a'), text('b', { default: '{{answers.a}}!' })]), [
      answer({ a: 'x' }),
      that("answers.b == 'x!'"),
      answer({ b: '', a: 'y' }),
      that('answers.b == null'),
    ]);
  });

  it('shows the first rule that fails, and skips its rules while unanswered', () => {
    const rules = [
      { test: "value != 'a'", message: 'One', when: 'config.strict' },
      { test: 'value.length > 1', message: 'Not {{value}}' },
      { test: 'value.length > 2', message: 'Three' },
    ];
    play(oneScreen([text('x', { optional: true, rules })], {}, { config: { strict: false } }), [
      answer({ x: 'a' }),
      submit,
      on('form', { errors: { x: 'Not a' } }),
      answer({ x: '' }),
      submit,
      on('done'),
    ]);
  });

  it('shows an error from the submit until it is put right, and not again until the next', () => {
    const errors = (shown) => on('form', { errors: shown });
    play(oneScreen([text('x', { minLength: 3 })]), [
      answer({ x: 'a' }),
      errors({}),
      submit,
      answer({ x: 'ab' }),
      errors({ x: true }),
      answer({ x: 'abc' }),
      errors({}),
      answer({ x: 'a' }),
      errors({}),
    ]);
  });
});

describe('applyMask', () => {
  it.each([
    ['###-###-####', '4155', '415-5'],
    ['###-###-####', '+44 415 555 0123', '415-555-0123'],
    ['###-###-####', '415555012345', '415555012345'],
    ['+1 ###-####', '+1 155-0123', '+1 155-0123'],
    ['AA-##', 'ab12', 'ab-12'],
    ['(##)', '12', '(12)'],
    ['(##)', '', ''],
  ])('lays into %s the text %j as %j', (mask, typed, shown) => {
    expect(applyMask(mask, typed)).toBe(shown);
  });
});
