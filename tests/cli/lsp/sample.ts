import { filesFrom } from '../../../engine/compiler/index.ts';

const json = (value: object): string => JSON.stringify(value, null, 2);
const object = (properties: object): object => ({ type: 'object', properties });
const TEXT = { type: 'string' };

export const SAMPLE: Record<string, string> = {
  'journey.json': json({
    format: 1,
    id: 'trip',
    title: 'Trip',
    start: 'about',
    config: { rates: { adult: 10, 'under-5': 0 } },
    vars: { tries: { default: 0, description: 'How often it was sent' } },
    values: { large: { value: '{{answers.size > 10}}', description: 'Whether a guide is needed' } },
    apis: { shop: { openapi: 'openapi.json', url: '/api' } },
    calls: { status: { operation: 'getStatus' } },
  }),
  'openapi.json': json({
    openapi: '3.1.0',
    paths: { '/status': { get: { operationId: 'getStatus', summary: 'Is it open?' } } },
  }),
  'screens/about.json': json({
    title: 'About you',
    blocks: [
      { type: 'number', name: 'size', label: 'How many?' },
      {
        type: 'radio',
        name: 'contact.by',
        label: 'Contact by',
        options: [{ value: 'email', label: 'By email' }, { value: 'phone' }],
      },
      { type: 'text', name: 'contact.pin', label: 'PIN', sensitive: true },
      { type: 'checkboxes', name: 'extras', label: 'Extras', options: [{ value: 'map' }, { value: "kid's meal" }] },
      { type: 'repeat', name: 'guests', label: 'Guests', blocks: [{ type: 'date', name: 'born', label: 'Born' }] },
      { type: 'part', use: 'address', name: 'home', params: { country: 'US' } },
    ],
    submit: [{ call: 'quote' }, { run: 'count' }],
    next: 'last-step',
  }),
  'screens/last-step.json': json({ title: 'Last' }),
  'calls/quote.json': json({
    description: 'Prices the trip',
    url: '/quote',
    returns: object({
      total: { type: 'number' },
      plans: { type: 'array', items: object({ id: TEXT, tags: { type: 'array', items: TEXT } }) },
    }),
  }),
  'actions/count.json': json({ actions: [{ set: 'vars.tries', to: '{{vars.tries + 1}}' }] }),
  'parts/address.json': json({
    params: { heading: 'Address' },
    calls: { find: { url: '/find', returns: object({ city: TEXT }) } },
    blocks: [{ type: 'text', name: 'zip', label: 'ZIP', onChange: [{ call: 'find' }] }],
  }),
};

/** A file's name, and its text with `‸` at the cursor. */
export type Marked = readonly [file: string, text: string];

export function pointAt([file, marked]: Marked, others: Record<string, string> = {}) {
  return [filesFrom({ ...SAMPLE, ...others, [file]: marked.replace('‸', '') }), file, marked.indexOf('‸')] as const;
}

export const screen = (keys: string): Marked => ['screens/last-step.json', `{ "title": "Last", ${keys} }`];
export const block = (keys: string): Marked => screen(`"blocks": [{ ${keys} }]`);
export const action = (keys: string): Marked => screen(`"onEnter": [{ ${keys} }]`);
export const when = (source: string): Marked => block(`"type": "divider", "when": "${source}"`);
export const text = (template: string): Marked => block(`"type": "paragraph", "text": "${template}"`);
export const step = (keys: string): Marked => ['scenarios/a.json', `{ "title": "A", "steps": [{ ${keys} }] }`];

/** One of the sample's files, with a piece of it replaced. */
export function edited(file: string, from: string, to: string): Marked {
  const original = SAMPLE[file] ?? '';
  if (!original.includes(from)) throw new Error(`${file} does not hold ${from}`);
  return [file, original.replace(from, to)];
}

export const inPart = (keys: string): Marked => edited('parts/address.json', '"blocks": [', `"blocks": [{ ${keys} },`);
export const inRow = (keys: string): Marked =>
  edited('screens/about.json', '"label": "Born"', `"label": "Born", ${keys}`);
