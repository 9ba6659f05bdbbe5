import { describe, expect, test } from 'vitest';
import { form, lint, object, post, says } from './harness.ts';

const cart = object({ header: object({ total: { type: 'number' } }) });
const failure = { type: 'string', enum: ['Fail'] };

describe.each([
  ['oneOf', { oneOf: [cart, failure] }],
  ['a reference', { $ref: '#/$defs/reply', $defs: { reply: { anyOf: [failure, { type: 'null' }, cart] } } }],
  ['two types', { ...cart, type: ['object', 'string'] }],
])('a reply that is an object or a text, by %s', (_, returns) => {
  const rulesFor = (words) => {
    const calls = {
      save: post(1, { returns, ok: "reply != 'Fail'", into: 'vars.cart' }),
      load: { url: '/', returns: cart, into: 'vars.cart' },
    };
    const submit = [{ call: 'save' }, { call: 'load' }];
    return lint(form([says(words)], { vars: { cart: { default: null } }, calls }, { submit })).map(({ rule }) => rule);
  };

  test('can be compared with the text, and read as the object', () => {
    expect(rulesFor("{{vars.cart.header.total + 1}} {{results.save == 'Fail'}} {{results.save.length}}")).toEqual([]);
  });

  test('has only the keys of the object, with their types', () => {
    expect(rulesFor('{{vars.cart.headr}}')).toEqual(['unknown-name']);
    expect(rulesFor('{{results.save.header.total.trim()}}')).toEqual(['type-mismatch']);
  });
});
