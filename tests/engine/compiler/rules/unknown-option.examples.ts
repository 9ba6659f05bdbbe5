import { at, box, button, form, radio, says, use } from '../builders.ts';

const plan = radio('plan', ['basic', 'plus']);
const tier = { first: [{ when: 'config.big', value: 'gold' }, { value: 'silver' }] };

export default {
  rule: 'unknown-option',
  shown: ['a default in another case', 'the value of an option'],
  passing: {
    'the value of an option': form([radio('plan', ['basic', 'plus'], { default: 'basic' })]),
    'any value when options come from data': form(
      [
        { type: 'radio', name: 'plan', options: [{ value: 'none' }, { from: 'config.plans' }], default: 'x' },
        says('A', { when: "answers.plan == 'y'" }),
      ],
      { config: { plans: ['a'] } },
    ),
    'a param compared with what another use gives': form([use('p', 'a', { params: { kind: 'home' } })], {
      parts: { p: { blocks: [says('A', { when: "params.kind == 'work'" })] } },
    }),
    'an option of either field of one name': form([
      box('b'),
      radio('a', ['x'], { when: 'answers.b' }),
      radio('a', ['y'], { when: '!answers.b' }),
      says('A', { when: "answers.a == 'y'" }),
    ]),
    'a default among quantities': form([
      { type: 'quantities', name: 'q', options: [{ value: 'a' }], default: [{ value: 'a', quantity: 1 }] },
    ]),
  },
  failing: {
    'a default in another case': [
      form([radio('plan', ['basic', 'plus'], { default: '▶Basic' })]),
      'Did you mean "basic"?',
    ],
    'a comparison': [form([plan, says('A', { when: "answers.plan == ▶'pluss'" })]), 'Did you mean "plus"?'],
    'a default': [form([{ ...plan, default: '▶basik' }]), 'Did you mean "basic"?'],
    'a default among numbers': [form([radio('size', [1, 2], { default: at(3) })]), '3 is not one of the options'],
    'a default among objects': [
      form([{ type: 'radio', name: 'a', options: [{ value: { id: 1 }, label: 'One' }], default: at({ id: 2 }) }]),
      '{"id":2}',
    ],
    'a default of checkboxes': [form([{ ...plan, type: 'checkboxes', default: ['basic', '▶gold'] }]), '"gold"'],
    'a set': [form([plan, button({ set: 'answers.plan', to: '▶gold' })]), '"gold" is not one of the options'],
    'a set of a group': [form([radio('a.b', ['x']), button({ set: 'answers.a', to: { b: '▶gold' } })]), '"gold"'],
    'value in a rule': [form([{ ...plan, rules: [{ test: "value != ▶'gold'", message: 'No' }] }]), '"gold"'],
    'an outcome of a table': [
      form([says('A', { when: "values.tier == ▶'glod'" })], { config: { big: true }, values: { tier } }),
      '"gold"',
    ],
    'visit.screen': [form([says('A', { when: "visit.screen == ▶'from'" })]), 'Did you mean "form"?'],
  },
};
