import { SCHEMAS } from '../../schemas/index.ts';

const field = (type, name, more = {}) => ({ type, name, label: name, ...more });
const options = (...values) => ({ options: values.map((value) => ({ value })) });
const says = (text) => ({ type: 'paragraph', text });

/** What the manual's examples take for granted. */
const FIELDS = [
  ...['name', 'firm', 'email', 'number', 'later.email', 'contact.phone', 'team'].map((name) => field('text', name)),
  ...['staff', 'days'].map((name) => field('number', name)),
  ...['ssn', 'bank.account'].map((name) => field('text', name, { sensitive: true })),
  ...['noExtras', 'consent'].map((name) => field('checkbox', name)),
  field('radio', 'contact.by', options('email', 'phone')),
  field('radio', 'plan', options('starter')),
  field('checkboxes', 'extras', options('map')),
  field('repeat', 'owners', { blocks: [field('text', 'name')] }),
];
const CALLS = [
  'save',
  'saveProgress',
  'loadBanner',
  'challenge',
  'company',
  'publicKey',
  'selectPlan',
  'loadCart',
  'sendLead',
  'findRoom',
];
const OPENAPI = {
  openapi: '3.1.0',
  info: { title: 'Shop', version: '1' },
  paths: {
    '/orders/{id}': {
      get: {
        operationId: 'getOrder',
        parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }],
        responses: {},
      },
    },
  },
};

const fits = (json, file) => Object.keys(json).every((key) => key in SCHEMAS[`${file}.schema.json`].properties);

/** The files of a journey that has a fragment from the manual in its proper place. */
export function surround(json) {
  if (json.format) return { 'journey.json': json };
  const isRedefined = ({ name }) => JSON.stringify(json).includes(`"name":"${name}"`);
  const screen = { title: 'Pay', blocks: [], submit: [], next: 'done' };
  const texts = [
    'Send a parcel',
    'Hello, {{answers.name}}',
    "{{answers.days}} {{plural(answers.days, 'day', 'days')}}",
  ];
  const journey = {
    format: 1,
    id: 'manual',
    title: 'Manual',
    start: 'address',
    config: { api: 'https://api.example.com', price: 1, logging: false, translate: false },
    vars: { cart: { default: null }, savedTo: { default: '' } },
    values: { total: '{{1}}' },
    calls: Object.fromEntries(CALLS.map((id) => [id, { url: `/${id}` }])),
    parts: { address: { blocks: [field('text', 'town', { label: '{{params.label}}' })], params: { label: 'Town' } } },
    dialogs: { 'save-for-later': { title: 'Save' } },
    custom: { blocks: { slider: { props: { max: { type: 'number' } }, texts: ['unit'], fields: ['number'] } } },
    screens: {
      address: { title: 'Address', blocks: FIELDS.filter((each) => !isRedefined(each)), next: 'about-you' },
      'about-you': { title: 'About you', blocks: texts.map(says), next: 'choose' },
      choose: { title: 'Choose', next: 'pay' },
      pay: screen,
      done: { title: 'Done' },
    },
  };
  const files = { 'journey.json': journey, 'functions.ts': '', 'assets/logo.svg': '<svg/>', 'openapi.json': OPENAPI };
  const list = [json].flat();
  const [first] = list;

  if (first.type) screen.blocks.push(...list);
  else if ('value' in first && 'label' in first) screen.blocks.push(field('radio', 'router', { options: list }));
  else if (Array.isArray(json) || first.set) screen.submit.push(...list);
  else if (json.url || json.device) {
    journey.calls.example = json;
    screen.submit.push({ call: 'example' });
  } else if (json.steps || json.expect) files['scenarios/a.json'] = json.steps ? json : { title: 'A', steps: [json] };
  else if (json.texts || json.builtIn) files['translations/es.json'] = json;
  else if (json.params) {
    journey.parts.example = json;
    screen.blocks.push({ type: 'part', use: 'example', name: 'example' });
  } else if (json.closeLabel) journey.dialogs.example = json;
  else if (fits(json, 'shell')) journey.shell = json;
  else if (fits(json, 'screen')) Object.assign(screen, json);
  else {
    Object.assign(journey, json, { calls: { ...journey.calls, ...json.calls } });
    if (Array.isArray(json.start)) journey.screens.resume = { title: 'Resume' };
  }
  return files;
}
