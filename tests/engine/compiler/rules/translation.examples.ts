const form = (...blocks: object[]) => ({ form: { title: 'Your order', blocks } });
const name = { type: 'text', name: 'name', label: 'Name' };
const saying = (text: string) => form(name, { type: 'paragraph', text });
const usual = { Test: 'Prueba', 'Your order': 'Su pedido', Name: 'Nombre' };
const spanish = (texts: object, rest: object = {}) => ({
  'translations/es.json': { texts: { ...usual, ...texts }, ...rest },
});
const builtIn = (messages: object) => ({ screens: form(name), files: spanish({}, { builtIn: messages }) });
const HELLO = 'Hello, {{answers.name}}';
const LETTERS = "{{answers.name.length}} {{plural(answers.name.length, 'letter', 'letters')}}";

export default [
  {
    rule: 'missing-translation',
    about: 'The visitor reads the original instead. See [Translation](../translation.md).',
    shown: ['an empty entry', 'every text translated'],
    passing: {
      'every text translated': { screens: form(name), files: spanish({}) },
      'a text without words': { screens: saying('{{answers.name}}'), files: spanish({}) },
      "a catalogue for the journey's own language": { screens: form(name), files: { 'translations/en.json': {} } },
    },
    failing: {
      'an empty entry': [
        { screens: saying('Welcome'), files: spanish({ '▷Welcome': '' }) },
        '"Welcome" is not translated into es',
      ],
      'no entry': [
        { screens: form(name), files: { 'translations/es.json': { '▷texts': { Test: 'Prueba', Name: 'Nombre' } } } },
        'Run "journey text extract"',
      ],
      'built-in messages in a language that does not come with them': [
        { screens: form(name), files: { 'translations/fr.json': { texts: usual, '▷builtIn': {} } } },
        'so it is shown in English',
      ],
    },
  },
  {
    rule: 'stale-translation',
    about:
      'A translation is kept under its original, so rewording the original leaves it behind. See [Translation](../translation.md).',
    shown: ['a text that was reworded', 'a place that uses the text'],
    passing: {
      'a place that uses the text': {
        screens: form(name),
        files: spanish({ Name: { at: { 'answers.name': 'Nombre' } } }),
      },
    },
    failing: {
      'a text that was reworded': [
        { screens: saying('Welcome back'), files: spanish({ 'Welcome back': '', '▷Welcome, back': 'Hola de nuevo' }) },
        'It may have become "Welcome back"',
      ],
      'a text that is gone': [
        { screens: form(name), files: spanish({ '▷Age': 'Edad' }) },
        'The journey has no text "Age"',
      ],
      'an unknown place': [
        { screens: form(name), files: spanish({ Name: { text: 'Nombre', at: { '▷answers.nmae': 'Apodo' } } }) },
        'Did you mean "answers.name"?',
      ],
      'an unknown built-in message': [builtIn({ '▷checks.nothing': 'Nada' }), 'no built-in message'],
    },
  },
  {
    rule: 'translation-mismatch',
    about:
      'A translation may move holes and choose its own plurals. It may not read anything else, or link to another site.',
    shown: ['a hole left out', 'a hole moved'],
    passing: {
      'a hole moved': { screens: saying(HELLO), files: spanish({ [HELLO]: '{{ answers.name }}, hola' }) },
      'other words in a plural': {
        screens: saying(LETTERS),
        files: spanish({ [LETTERS]: "{{answers.name.length}} {{plural(answers.name.length, 'letra', 'letras')}}" }),
      },
      'another page of the same site': {
        screens: saying('[Help](https://example.com/en)'),
        files: spanish({ '[Help](https://example.com/en)': '[Ayuda](https://example.com/es)' }),
      },
    },
    failing: {
      'a hole left out': [
        { screens: saying(HELLO), files: spanish({ [HELLO]: '▷Hola' }) },
        'leaves out {{answers.name}}',
      ],
      'a hole added': [
        { screens: saying('Hello'), files: spanish({ Hello: '▷Hola, {{answers.name}}' }) },
        'has {{answers.name}}',
      ],
      'a link to another site': [
        {
          screens: saying('[Help](https://example.com)'),
          files: spanish({ '[Help](https://example.com)': '▷[Ayuda](https://example.org)' }),
        },
        'has a link to https://example.org',
      ],
      'a built-in message with an unknown hole': [
        builtIn({ 'checks.tooShort': '▷{{etiqueta}}: poco' }),
        'has {{etiqueta}}',
      ],
    },
  },
];
