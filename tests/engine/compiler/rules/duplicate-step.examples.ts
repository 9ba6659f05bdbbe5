import { examples, form, section, sections, use } from '../harness.ts';

examples('duplicate-step', {
  passing: {
    "a part's section in two uses, named like a screen": form([use('p', 'a'), use('p', 'b')], {
      parts: { p: { blocks: [sections(section('form', []))] } },
    }),
  },
  failing: {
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
});
