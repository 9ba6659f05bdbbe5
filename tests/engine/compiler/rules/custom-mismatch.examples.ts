import { at, form, number, says, text } from '../builders.ts';

const slider = { props: { max: { type: 'number' } }, texts: ['unit'], required: ['max'], fields: ['number'] };
const using = (block, declared = slider) =>
  form([{ type: 'custom', blocks: [number('amount')], ...block }], { custom: { blocks: { slider: declared } } });
const functions = { half: { parameters: { x: { type: 'number' } }, returns: { type: 'number' } } };
const halves = [says('{{custom.half(4)}}')];

export default {
  rule: 'custom-mismatch',
  about:
    'A [custom block](../custom.md) is checked against what `custom` in journey.json declares, as its code cannot be.',
  shown: ['a misspelt setting', 'as declared'],
  passing: {
    'as declared': using({ use: 'slider', props: { max: 10, unit: 'kg' } }),
    'any blocks, where no fields are declared': using({ use: 'slider', blocks: [says('Hello'), text('name')] }, {}),
    'functions with code': form(halves, { custom: { functions }, files: { 'functions.ts': '' } }),
  },
  failing: {
    'a misspelt setting': [using({ use: 'slider', props: { max: 10, '▷unti': 'kg' } }), 'Did you mean "unit"'],
    'an unknown block': [using({ use: '▷slidr' }), 'Did you mean "slider"'],
    'a missing setting': [using({ use: '▷slider' }), 'needs "max"'],
    'a number for words': [using({ use: 'slider', props: { max: 10, unit: at(1) } }), 'must be a text'],
    'another field': [using({ use: '▷slider', props: { max: 10 }, blocks: [text('amount')] }), 'of type "number"'],
    'a field that can be hidden': [
      using({ use: 'slider', props: { max: 10 }, blocks: [number('amount', { when: '▷true' })] }),
      'on the custom block',
    ],
    'functions without code': [form(halves, { custom: { '▷functions': functions } }), 'functions.ts'],
  },
};
