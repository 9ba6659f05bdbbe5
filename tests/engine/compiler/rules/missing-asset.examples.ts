import { button, form } from '../builders.ts';

const files = { 'assets/logo.svg': '<svg/>' };
const image = (url) => ({ type: 'image', url, alt: 'Logo' });

export default {
  rule: 'missing-asset',
  about: 'This covers images, icons, the images of options, and links. An address with a hole is not checked.',
  shown: ['a misspelt name', 'a file that is there'],
  passing: {
    'a file that is there': form([image('assets/logo.svg')], { files }),
    'a folder, a space and a query': form([image('./assets/icons/a%20b.svg?v=2')], {
      files: { 'assets/icons/a b.svg': '' },
    }),
    'a hole, and another site': form([image('assets/{{visit.locale}}.svg'), image('https://example.com/assets/a.svg')]),
  },
  failing: {
    'a misspelt name': [form([image('▷assets/lgoo.svg')], { files }), 'Did you mean "assets/logo.svg"?'],
    "an icon and an option's image": [
      form([
        { ...button({ print: true }), icon: '▷assets/print.svg' },
        { type: 'cards', name: 'plan', options: [{ value: 'a', image: '▷assets/a.png' }] },
      ]),
      '"assets/print.svg"',
      '"assets/a.png"',
    ],
  },
};
