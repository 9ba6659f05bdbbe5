import { expect, test } from 'vitest';
import { filesFrom, lintJourney } from '../../../engine/compiler/index.ts';
import {
  button,
  form,
  lookup,
  object,
  post,
  radio,
  repeat,
  says,
  section,
  sections,
  text,
  use,
  whole,
} from './harness.ts';
import { shop, SHOP_API } from './shop-api.ts';

const KNOWN = {
  config: { rates: { basic: 1 } },
  vars: { total: { default: null } },
  values: { price: 1 },
  actions: { reset: [] },
  calls: { order: post(1, { returns: object({ reference: { type: 'string' } }) }) },
  parts: {
    address: {
      params: { title: 'A' },
      calls: { streets: { url: '/' } },
      blocks: [text('street'), says('{{params.title}}')],
    },
  },
};
const FIELDS = [
  text('contact.email'),
  radio('plan', ['basic']),
  use('address', 'billing'),
  sections(section('terms', [])),
];
const having = (block, rest) => form([...FIELDS, block], { ...KNOWN, ...rest });
const reading = (source) => having(says(`{{${source}}}`));
const doing = (action) => having(button(action));
const inPart = (words) =>
  form([use('p', 'a', { params: { title: 'A' } })], { parts: { p: { blocks: [text('street'), says(words)] } } });

test.each([
  ['a key', having(text('a', { hnit: 'A' })), 'hint'],
  ["another tool's key", having(text('a', { visibleIf: 'true' })), 'when'],
  ['a kind of action', doing({ cal: 'order' }), 'call'],
  ['a message', having(text('a', { messages: { requried: 'A' } })), 'required'],
  ['a block type', having({ type: 'paragraf', text: 'A' }), 'paragraph'],
  ['a word of the format', having({ type: 'notice', text: 'A', tone: 'sucess' }), 'success'],
  ['a method of HTTP', { calls: { a: { url: '/', method: 'post' } } }, 'POST'],
  ['a folder', { files: { 'valeus/a.json': '1' } }, 'values'],
  ['a locale', { locale: 'en-GBR' }, 'en-GB'],
  ['a currency', { currency: 'CFH' }, 'CHF'],
  ['an autocomplete', having(text('a', { autocomplete: 'emial' })), 'email'],
  ['the start screen', { start: 'from' }, 'form'],
  ['a screen in next', { screens: { a: { next: 'reveiw' }, review: {} } }, 'review'],
  ['a screen in go', doing({ go: 'fomr' }), 'form'],
  ['a screen in a link', having({ type: 'link', label: 'A', go: 'fomr' }), 'form'],
  ['a screen in a summary', having({ type: 'summary', screens: ['fomr'] }), 'form'],
  ['a screen in a comparison', reading("visit.screen == 'fomr'"), 'form'],
  ['a step', reading('steps.trems.visited'), 'terms'],
  ['a fact of a step', reading('steps.terms.visted'), 'visited'],
  ['a root', reading('anwsers.plan'), 'answers'],
  ['a name without its root', reading('price'), 'values.price'],
  ['an answer', reading('answers.contact.emial'), 'email'],
  ['a group', reading('answers.contcat.email'), 'contact'],
  ['an answer in another group', reading('answers.email'), 'answers.contact.email'],
  ['an answer in a row', having(repeat('rows', [text('name'), says('{{item.nmae}}')])), 'name'],
  ['an answer in a part', inPart('{{here.stret}}'), 'street'],
  ['an answer to clear', doing({ clear: 'answers.paln' }), 'plan'],
  ['an answer to set in a group', doing({ set: 'answers.contact', to: { emial: 'A' } }), 'email'],
  ['a field to focus', doing({ focus: 'contact.emial' }), 'contact.email'],
  ['a field to stay on', doing({ stay: 'No', field: 'paln' }), 'plan'],
  ['an option', reading("answers.plan == 'basci'"), 'basic'],
  ['an option among mixed ones', having(radio('a', ['none', 1], { default: 'noen' })), 'none'],
  ['a value', reading('values.prcie'), 'price'],
  ['a value taken for a variable', reading('vars.price'), 'values.price'],
  ['a variable', reading('vars.totl'), 'total'],
  ['a variable to set', doing({ set: 'vars.totl', to: 1 }), 'total'],
  ['a variable to fill', having(button({ call: 'a' }), { calls: { a: { url: '/', into: 'vars.totl' } } }), 'total'],
  ['a setting', reading('config.ratse.basic'), 'rates'],
  ['a key of a setting', reading('config.rates.basci'), 'basic'],
  ['a fact of the visit', reading('visit.lcoale'), 'locale'],
  ['a call', doing({ call: 'ordre' }), 'order'],
  ["a lookup's call", having(lookup('a', 'ordre', { options: [{ value: 1 }] })), 'order'],
  ['a result', reading('results.ordre.reference'), 'order'],
  ["a part's result", reading('results.biling.streets'), 'billing.streets'],
  ['a key of a result', reading('results.order.refrence'), 'reference'],
  ['a fact of a call', reading('calls.order.pendign'), 'pending'],
  ['a list of actions', doing({ run: 'rest' }), 'reset'],
  ['a part', having(use('adress', 'a')), 'address'],
  ['a param that is read', inPart('{{params.titel}}'), 'title'],
  ['a param that is given', having(use('address', 'a', { params: { titel: 'B' } })), 'title'],
  ['a function', reading('monye(1)'), 'money'],
  ['a method', reading('visit.id.toUppercase()'), 'toUpperCase'],
  ['a length', reading('visit.id.lenght'), 'length'],
  ['a style of date', reading("formatDate(visit.today, 'shrot')"), 'short'],
  ['a local name', having(text('a', { rules: [{ test: 'vaule != null', message: 'No' }] })), 'value'],
  ["an arrow function's parameter", reading('[1].map(line => lnie)'), 'line'],
  ['an API', shop({ api: 'shpo', operation: 'addNote' }), 'shop'],
  [
    'an OpenAPI document',
    { apis: { a: { openapi: 'api/shpo.json' } }, files: { 'api/shop.json': SHOP_API } },
    'api/shop.json',
  ],
  ['an operation', shop({ operation: 'addNotes' }), 'addNote'],
  ['a path parameter', shop({ operation: 'getOrder', path: { ID: 1 } }), 'id'],
  ['a key of a query', shop({ operation: 'findOrders', query: { txet: 'A' } }), 'text'],
  ['a key of a body', shop({ operation: 'addNote', body: { ntoe: 'A' } }), 'note'],
  ['a value of an enum', shop({ operation: 'placeOrder', body: { buyer: 'A', speed: 'expres' } }), 'express'],
  ['two names that are as near', form([text('payer'), text('payee'), says('{{answers.paye}}')]), 'payer" or "payee'],
])('lint suggests a name for %s', (_, journey, name) => {
  const messages = lintJourney(filesFrom(whole(journey))).map(({ message }) => message);
  expect(messages).toContainEqual(expect.stringContaining(`Did you mean "${name}"?`));
});
