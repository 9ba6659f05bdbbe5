import type { randomFrom } from './imported.ts';

type Random = ReturnType<typeof randomFrom>;

const WORDS = ['yes', 'Yes', 'no', 'red', 'Dark red', 'A1'];
const DATES = ['1990-02-28', '2009-01-15', '2009-01-16', '2027-01-15', '2027-03-01'];
const NUMBERS = [0, 1, 2, 3, 5, 2.5, 10, -1];
const CHOICES = [
  ['yes', 'no', 'Maybe'],
  [1, 2, 3],
  ['1', '2', '10'],
  ['red', 'Dark red', 0],
  [
    { value: 'A1', text: 'First' },
    { value: 'no', text: 'Second' },
  ],
];

/** A survey whose conditions read only the questions before them. */
export function randomSurvey({ pick, chance, maybe, times, below }: Random) {
  const known: { name: string; kind: string; values: unknown[] }[] = [];
  const calculatedValues = [];
  let count = 0;
  const written = (value): string =>
    typeof value === 'string'
      ? `'${chance(0.2) ? value.toUpperCase() : value}'`
      : chance(0.2)
        ? `'${value}'`
        : String(value);
  const ofKind = (...kinds: string[]) => pick(known.filter(({ kind }) => kinds.includes(kind)));

  function amount(depth = 0): string {
    const [number, list, date] = [ofKind('number'), ofKind('list'), ofKind('date')];
    const plain = number ? `{${number.name}}` : String(below(5));
    if (depth > 1) return plain;
    const rows = ofKind('rows');
    return pick([
      () => plain,
      () => `(${amount(depth + 1)} ${pick(['+', '-', '*', '/'])} ${amount(depth + 1)})`,
      () => `${pick(['sum', 'max', 'min', 'avg'])}(${amount(depth + 1)}, ${amount(depth + 1)})`,
      () => `iif(${test()}, ${amount(depth + 1)}, ${below(4)})`,
      () => (list ? `count({${list.name}})` : plain),
      () => (date ? `age({${date.name}})` : plain),
      () => (rows ? `${pick(['sum', 'count', 'max'])}InArray({${rows.name}}, 'amount')` : plain),
    ])();
  }

  function test(): string {
    const { name, kind, values } = pick(known.filter((each) => each.kind !== 'rows'));
    const [read, value] = [`{${chance(0.1) ? name.toUpperCase() : name}}`, () => written(pick(values))];
    const tests = [() => `${read} ${pick(['empty', 'notempty'])}`];
    const order = () => pick(['<', '>', '<=', '>=', '=', '<>']);
    if (kind !== 'date') tests.push(() => `${read} ${pick(['anyof', 'noneof'])} [${value()}, ${value()}]`);
    if (kind !== 'list') tests.push(() => `${read} ${pick(['=', '!=', '=='])} ${value()}`);
    if (kind === 'list') tests.push(() => `${read} ${pick(['allof', '='])} [${value()}]`);
    if (kind === 'list' || kind === 'text') tests.push(() => `${read} ${pick(['contains', 'notcontains'])} ${value()}`);
    if (kind === 'number')
      tests.push(
        () => `${read} ${order()} ${value()}`,
        () => `${read} ${order()} ${amount(1)}`,
      );
    if (kind === 'date') tests.push(() => `${read} ${order()} ${pick([value(), 'today()', 'today(-30)'])}`);
    if (kind === 'boolean')
      tests.push(
        () => read,
        () => `!${read}`,
      );
    return pick(tests)();
  }

  const condition = (): string =>
    pick([
      test,
      test,
      () => `${test()} and ${test()}`,
      () => `${test()} or ${test()} and ${test()}`,
      () => `!(${test()})`,
      () => `${amount()} > ${below(4)}`,
    ])();
  const conditional = (key: string, odds: number) => maybe(known.length > 0 ? odds : 0, () => ({ [key]: condition() }));

  function question() {
    const name = pick([`q${++count}`, `q${count}`, `my answer-${count}`]);
    const common = {
      name,
      ...conditional('visibleIf', 0.6),
      ...(chance(0.3) ? { isRequired: true } : conditional('requiredIf', 0.15)),
    };
    const reads = (kind: string, values: unknown[], path = name) => known.push({ name: path, kind, values });
    const make = pick([
      () =>
        reads('text', [...WORDS, '5']) && {
          type: 'text',
          ...maybe(0.2, () => ({
            validators: [
              pick([
                { type: 'text', minLength: 3 },
                { type: 'regex', regex: '^[a-z ]+$', caseInsensitive: chance(0.5) },
              ]),
            ],
          })),
        },
      () =>
        reads('number', NUMBERS) && {
          type: 'text',
          inputType: 'number',
          ...maybe(0.2, () => pick([{ min: 0, max: 9 }, { validators: [{ type: 'numeric', minValue: 1 }] }])),
        },
      () => reads('date', DATES) && { type: 'text', inputType: 'date' },
      () => reads('boolean', [true, false]) && { type: 'boolean' },
      () => reads('number', [1, 3, 5]) && { type: 'rating' },
      () =>
        reads('choice', ['a', 'b'], `${name}.r1`) && {
          type: 'matrix',
          columns: ['a', 'b'],
          rows: ['r1', 'r 2'],
          isAllRowRequired: chance(0.3),
        },
      () =>
        reads('number', NUMBERS, `${name}.size`) && {
          type: 'multipletext',
          items: [{ name: 'word' }, { name: 'size', inputType: 'number' }],
        },
      () =>
        reads('rows', []) && {
          type: 'paneldynamic',
          isRequired: false,
          requiredIf: undefined,
          templateElements: [
            { type: 'boolean', name: 'paid', isRequired: true },
            {
              type: 'text',
              inputType: 'number',
              name: 'amount',
              visibleIf: '{panel.paid} = true',
              requiredIf: '{panelIndex} = 0',
            },
          ],
        },
      ...['radiogroup', 'dropdown', 'checkbox', 'tagbox'].map((type) => () => {
        const listed = pick(CHOICES);
        const choices = [...listed, { value: 'extra', ...conditional('visibleIf', 0.7) }];
        reads(['checkbox', 'tagbox'].includes(type) ? 'list' : 'choice', [
          ...listed.map((each) => each.value ?? each),
          'other',
        ]);
        return { type, choices, showOtherItem: chance(0.3), showNoneItem: chance(0.2) };
      }),
    ]);
    return { ...common, ...make() };
  }

  function element() {
    if (known.length > 0 && chance(0.15)) {
      calculatedValues.push({ name: `total${++count}`, expression: amount() });
      known.push({ name: `total${count}`, kind: 'number', values: NUMBERS });
    }
    return chance(0.15)
      ? { type: 'panel', name: `panel${++count}`, ...conditional('visibleIf', 0.7), elements: times(1, 2, question) }
      : question();
  }

  const first = { type: 'radiogroup', name: 'first', choices: ['yes', 'no'] };
  known.push({ name: 'first', kind: 'choice', values: ['yes', 'no'] });
  const pages = times(1, 4, (index) => ({
    name: `page${index}`,
    ...(index > 0 && conditional('visibleIf', 0.5)),
    elements: [...(index === 0 ? [first] : []), ...times(1, 4, element)],
  }));
  return { pages, calculatedValues };
}

/** Mostly answers, and mostly well. */
export function randomAnswers({ pick, chance, some, below }: Random) {
  return ({ question, options }) => {
    const type = question.getType();
    if (chance(question.isRequired ? 0.02 : 0.15)) return undefined;
    if (type === 'paneldynamic' || type === 'matrixdynamic') return 1 + below(2);
    if (type === 'checkbox' || type === 'tagbox')
      return options.includes('none') && chance(0.2) ? ['none'] : some(options.filter((value) => value !== 'none'));
    if (options) return pick(options);
    if (question.inputType === 'email') return pick(['ann@example.com', 'ann@example.com', 'ann']);
    return pick(question.inputType === 'number' ? NUMBERS : question.inputType === 'date' ? DATES : [...WORDS, '5']);
  };
}
