import { button, details, dialog, form, inARow, lookup, object, post, repeat, says, text, use } from '../builders.ts';
import { shop } from '../shop-api.ts';

const address = { calls: { streets: { url: '/streets' } }, blocks: [text('zip')] };
const rows = repeat('rows', [text('name')]);

export default {
  rule: 'unknown-name',
  about:
    'An answer, screen, call, value, variable, setting, part, param or named list does not exist, or a local name such as `value` is read where it is not known. The message suggests the nearest name.',
  notes:
    'Correct the name. Outside a part, write its call or section after the name of the use (`results.billing.streets`). The bare id works only while one thing has it.',
  shown: ['a misspelt answer', 'the name of a field'],
  passing: {
    'the name of a field': form([text('email'), says('We will write to {{answers.email}}.')]),
    "a part's call by its bare id, when only one has it": form([use('address', 'home'), says('{{results.streets}}')], {
      parts: { address },
    }),
    'a screen whose id holds a dash': { screens: { 'my-form': { blocks: [says("{{steps['my-form'].visited}}")] } } },
    'anything in a reply that has no schema': form([says('{{results.load.a.b}}')], { calls: { load: { url: '/' } } }),
    'local names in a call that nothing runs': {
      calls: { idle: post(['{{value}}', '{{item.x}}', '{{here.y}}', '{{params.z}}']) },
    },
    'the params and neighbours of a part that nothing uses': {
      parts: {
        idle: {
          blocks: [
            text('{{params.name}}'),
            says('{{here.other}} {{results[params.call].x}}'),
            button({ call: '{{params.call}}' }),
          ],
        },
      },
    },
    'query in a call that a lookup shares': form([lookup('a', 'find'), button({ call: 'find' })], {
      calls: { find: { url: '/?q={{query}}' } },
    }),
    'a field named from inside a row': form([
      text('top'),
      repeat('rows', [text('name'), button({ focus: 'name' }, { focus: 'top' })]),
    ]),
    'details in the shell, opened from a screen': form([button({ open: 'get-help' })], {
      shell: { footer: [details('get-help', [])] },
    }),
  },
  failing: {
    'a misspelt answer': [form([text('email'), says('We will write to {{answers.▶emial}}.')]), 'Did you mean "email"?'],
    'an answer': [form([text('email'), says('To {{answers.▶emial}}')]), 'Did you mean "email"?'],
    'an answer in another group': [
      form([text('contact.email'), says('{{answers.▶email}}')]),
      '"answers.contact.email"',
    ],
    "a row's answer": [form([repeat('rows', [text('name'), says('{{item.▶nmae}}')])]), 'Did you mean "name"?'],
    'an answer without "answers"': [form([text('email'), says('{{▶email}}')]), 'Did you mean "answers.email"?'],
    'a root': [form([says('{{▶answer.x}}')]), 'Did you mean "answers"?'],
    'a screen in next, and not the screen that it strands': [
      { screens: { payment: { next: '▷reveiw' }, review: {} } },
      'Screen "payment" leads to unknown screen "reveiw". Did you mean "review"?',
    ],
    'the start screen': [{ start: '▷from' }, 'Did you mean "form"?'],
    'a screen in go, a link and a summary': [
      form([button({ go: '▷fom' }), { type: 'link', label: 'Go', go: '▷fom' }, { type: 'summary', screens: ['▷fom'] }]),
      '"form"',
      '"form"',
      '"form"',
    ],
    'a call': [
      form([button({ call: '▷laod' }), says('{{results.▶lod}}')], { calls: { load: { url: '/' } } }),
      '"load"',
      '"load"',
    ],
    "a part's call": [
      form([use('address', 'home'), says('{{results.▶home.street}}')], { parts: { address } }),
      '"home.streets"',
    ],
    'a bare id that two uses have': [
      form([use('address', 'home'), use('address', 'work'), says('{{results.▶streets}}')], { parts: { address } }),
      'Write "home.streets" or "work.streets"',
    ],
    "a row's result from outside the row": [
      form([repeat('rows', [use('address', 'home')]), says('{{results.▶streets}}')], { parts: { address } }),
      'Each row of "rows"',
    ],
    'a key of a result': [
      form([says('{{results.load.▶prise}}')], {
        calls: { load: { url: '/', returns: object({ price: { type: 'number' } }) } },
      }),
      'Did you mean "price"?',
    ],
    'a key of a variable that a call fills': [
      form([says('{{vars.cart.▶totl}}')], {
        vars: { cart: { default: null } },
        calls: {
          load: {
            url: '/',
            into: 'vars.cart',
            returns: object({ total: {} }),
            result: { total: '{{reply.total ?? vars.cart.total}}' },
          },
        },
      }),
      'Did you mean "total"?',
    ],
    'a value, a variable and a setting': [
      form([says('{{values.▶totl}} {{vars.▶total}} {{config.▶rat}}')], { values: { total: 1 }, config: { rate: 1 } }),
      'Did you mean "total"?',
      'Did you mean "values.total"?',
      'Did you mean "rate"?',
    ],
    'a step': [form([says('{{steps.▶forn.visited}}')]), 'Did you mean "form"?'],
    'a part, and nothing that it would have defined': [
      form([use('▷adress', 'home'), says('{{answers.home.zip}}')], { parts: { address } }),
      '"address"',
    ],
    'a named list': [form([button({ run: '▷tidy' })], { actions: { tidi: [] } }), 'Did you mean "tidi"?'],
    'a name that objects inherit': [
      form([button({ run: '▷toString' }), says('{{vars.▶valueOf}}')]),
      'toString',
      'valueOf',
    ],
    'a field in stay': [form([text('email'), button({ stay: 'No', field: '▷emal' })]), 'Did you mean "email"?'],
    'the target of set': [form([text('email'), button({ set: 'answers.▶emal', to: 'x' })]), 'Did you mean "email"?'],
    'a key given to a group': [
      form([text('home.zip'), button({ set: 'answers.home', to: { '▷zpi': '1' } })]),
      'Did you mean "zip"?',
    ],
    'a key given to a row': [
      form([rows, button({ set: 'answers.rows', to: [{ '▷nam': 'A' }] })]),
      'Did you mean "name"?',
    ],
    'the variable of into': [
      { vars: { cart: { default: null } }, calls: { load: { url: '/', into: 'vars.▶cat' } } },
      '"cart"',
    ],
    'a local name that the place running a call lacks': [
      form([button({ call: 'save' })], { calls: { save: post('{{▶value}}') } }),
      'where screen "form" runs the call "save"',
    ],
    'a param that the use does not give': [
      form([use('p', 'a', { params: { lable: 'A' } })], { parts: { p: { blocks: [says('{{params.▶label}}')] } } }),
      '"lable"',
    ],
    'a misspelt param that has a default': [
      form([use('p', 'a', { params: { '▷lable': 'A' } })], {
        parts: { p: { params: { label: '' }, blocks: [says('{{params.label}}')] } },
      }),
      'Did you mean "label"?',
    ],
    'names in a call, a list and a part that nothing uses': [
      {
        calls: { idle: { url: '/{{config.▶api}}' } },
        actions: { idle: [{ call: '▷idel' }] },
        parts: { idle: { blocks: [text('zip'), says('{{here.▶zpi}}')] } },
      },
      '"api"',
      '"idle"',
      '"zip"',
    ],
    'results as a whole': [form([says('{{▶results[visit.id]}}')]), 'cannot be read as a whole'],
    'an API': [shop({ api: '▷shpo', operation: 'addNote' }), 'Did you mean "shop"?'],
    'a misspelt dialog': [form([button({ open: '▷hlep' })], { dialogs: { help: dialog() } }), 'Did you mean "help"?'],
    'opening a screen': [form([button({ open: '▷form' })]), 'write "go"'],
    'going to a dialog': [form([button({ go: '▷help' })], { dialogs: { help: dialog() } }), 'It is a dialog'],
    'opening details in a row': [
      form([repeat('rows', [details('more', [])]), button({ open: '▷more' })]),
      'once for each row',
    ],
    'opening details that two screens have, from the shell': [
      inARow({ a: [details('more', [])], b: [details('more', [])] }, { shell: { onOpen: [{ open: '▷more' }] } }),
      'Both screen "a" and screen "b"',
    ],
    "a misspelt focus in a screen's rule": [
      form([details('extras', [])], {}, { rules: [{ test: 'visit.hasChat', message: 'No', focus: '▷extars' }] }),
      'Did you mean "extras"?',
    ],
    'a focus on the details of another screen': [
      inARow({ a: [details('more', [])], b: { rules: [{ test: 'visit.hasChat', message: 'No', focus: '▷more' }] } }),
      'of screen "b"',
    ],
    'a misspelt token': [{ calls: { token: { url: '/' }, it: post(1, { token: '▷tokne' }) } }, 'Did you mean "token"?'],
    'a misspelt screen in a stepper': [
      form([{ type: 'stepper', steps: [{ label: 'A', screens: ['▷from'] }] }]),
      'Did you mean "form"?',
    ],
    'event outside logging': [form([says('{{▶event.name}}')]), '"logging"'],
  },
};
