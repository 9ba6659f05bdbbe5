import { button, details, dialog, form, inARow, section, sections, use } from '../builders.ts';

export default {
  rule: 'duplicate-step',
  about:
    'Screens, sections and dialogs share one set of ids. A details block or a panel needs one that no dialog and no other block on its screen has. Each use of a part has its own ids.',
  shown: ['a section with the id of its screen', 'a section with an id of its own'],
  passing: {
    'a section with an id of its own': { screens: { pay: { blocks: [sections(section('card', []))] } } },
    "a part's section in two uses, named like a screen": form([use('p', 'a'), use('p', 'b')], {
      parts: { p: { blocks: [sections(section('form', []))] } },
    }),
    'details with one id on two screens': inARow({
      a: [details('more', []), button({ open: 'more' })],
      b: [details('more', [])],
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
    'a dialog named like a screen': [{ dialogs: { '▷form': dialog() } }, 'Give this dialog another'],
    'a section named like a dialog': [
      form([sections(section('▷d', []))], { dialogs: { d: dialog() } }),
      'the id of a dialog',
    ],
    'details named like a dialog': [form([details('▷d', [])], { dialogs: { d: dialog() } }), 'the id of a dialog'],
    'details with one id on one screen': [
      form([details('more', []), details('▷more', [])]),
      'another block of screen "form"',
    ],
  },
};
