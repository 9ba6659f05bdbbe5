import { form, section, sections, use } from '../builders.ts';

export default {
  rule: 'duplicate-step',
  about: 'Each use of a part has its own ids.',
  shown: ['a section with the id of its screen', 'a section with an id of its own'],
  passing: {
    'a section with an id of its own': { screens: { pay: { blocks: [sections(section('card', []))] } } },
    "a part's section in two uses, named like a screen": form([use('p', 'a'), use('p', 'b')], {
      parts: { p: { blocks: [sections(section('form', []))] } },
    }),
  },
  failing: {
    'a section with the id of its screen': [
      { screens: { pay: { blocks: [sections(section('▷pay', []))] } } },
      'the id of a screen',
    ],
    'a section named like a screen': [form([sections(section('▷form', []))]), 'the id of a screen'],
    'sections on two screens': [
      {
        screens: {
          a: { blocks: [sections(section('s', []))], next: 'b' },
          b: { blocks: [sections(section('▷s', []))] },
        },
      },
      'another section, on screen "a"',
    ],
    'sections in one part': [
      { parts: { p: { blocks: [sections(section('s', []), section('▷s', []))] } } },
      'another section',
    ],
  },
};
