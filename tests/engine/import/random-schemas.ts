import type { randomFrom } from './imported.ts';

type Random = ReturnType<typeof randomFrom>;

const COLOURS = ['red', 'green', 'blue'];

export function randomSchema({ pick, chance, some, maybe, times, below }: Random) {
  let count = 0;
  const $defs = {};
  const shared = (schema: object) =>
    chance(0.2) ? (($defs[`d${++count}`] = schema), { $ref: `#/$defs/d${count}` }) : schema;

  const plain = () =>
    pick([
      () => ({
        type: 'string',
        ...maybe(0.3, () => pick([{ minLength: 2 }, { maxLength: 6 }, { pattern: '^[a-z ]+$' }])),
      }),
      () => ({
        type: pick(['number', 'integer']),
        ...maybe(0.4, () => pick([{ minimum: 1 }, { exclusiveMaximum: 10 }, { multipleOf: 0.5 }])),
      }),
      () => ({ type: 'boolean' }),
      () => ({ type: 'string', enum: COLOURS }),
      () => ({ type: 'string', enum: COLOURS }),
      () => ({ oneOf: COLOURS.map((colour) => ({ const: colour, title: colour })) }),
      () => ({
        type: 'array',
        uniqueItems: true,
        items: { enum: COLOURS },
        ...maybe(0.4, () => pick([{ minItems: 1 }, { maxItems: 2 }])),
      }),
    ])();

  function testOf(schema) {
    if (schema.type === 'boolean') return { const: chance(0.5) };
    if (schema.type === 'array') return { contains: { const: pick(COLOURS) } };
    if (schema.type === 'string' && !schema.enum) return pick([{ const: 'red' }, { minLength: 4 }]);
    return schema.enum || schema.oneOf
      ? pick([{ const: 'red' }, { enum: ['red', 'blue'] }, { not: { const: 'green' } }])
      : pick([{ minimum: 3 }, { const: 2 }]);
  }

  function object(depth: number) {
    const simple = Object.fromEntries(times(2, 4, () => [`p${++count}`, plain()]));
    const keys = Object.keys(simple);
    const nested =
      depth > 1
        ? []
        : times(0, 1, () => [
            `p${++count}`,
            chance(0.5) ? object(depth + 1) : { type: 'array', items: object(depth + 1), maxItems: 1 + below(3) },
          ]);
    const extra = (own = {}) => {
      const key = `p${++count}`;
      return { properties: { ...own, [key]: shared(plain()) }, required: chance(0.5) ? [key] : [] };
    };
    const consequence = (key: string) =>
      pick([
        extra,
        extra,
        () => ({ required: [key] }),
        () => ({ properties: { [key]: simple[key].type === 'array' ? { maxItems: 1 } : testOf(simple[key]) } }),
      ])();
    const conditional = () => {
      const [key, other] = chance(0.5) ? [keys[0], keys[1]] : [keys[0], keys.at(-1)];
      return {
        if: { properties: { [key]: testOf(simple[key]) }, ...maybe(0.7, () => ({ required: [key] })) },
        then: consequence(other),
        ...maybe(0.4, () => ({ else: consequence(other) })),
      };
    };
    // Whether an empty list counts as given is the one thing on which a journey and Ajv differ.
    const [trigger, second] = keys.filter((key) => simple[key].type !== 'array');
    const byColour = () => ({
      oneOf: [
        extra({ [trigger]: { const: 'red' } }),
        extra({ [trigger]: { enum: chance(0.8) ? ['green', 'blue'] : ['green'] } }),
      ],
    });
    return {
      type: 'object',
      properties: {
        ...Object.fromEntries(keys.map((key) => [key, shared(simple[key])])),
        ...Object.fromEntries(nested),
      },
      required: some([...keys, ...nested.map(([key]) => key)]),
      ...maybe(0.4, conditional),
      ...maybe(0.3, () => ({ allOf: times(1, 2, conditional) })),
      ...maybe(second ? 0.5 : 0, () => ({
        dependencies: { [trigger]: simple[trigger].enum ? byColour() : pick([() => [second], extra])() },
      })),
      ...maybe(second ? 0.1 : 0, () => ({ anyOf: [trigger, second].map((key) => ({ required: [key] })) })),
    };
  }
  return { ...object(0), $defs };
}
