import { button, examples, form, text } from '../harness.ts';

examples('final-screen', {
  passing: {
    'fields and buttons on a final screen': form([text('a'), button({ restart: true })], {}, { final: true }),
  },
  failing: {
    'next and submit': [
      { screens: { a: { final: true, '▷submit': [], '▷next': 'b' }, b: {} } },
      'cannot have "submit"',
      'cannot have "next"',
    ],
  },
});
