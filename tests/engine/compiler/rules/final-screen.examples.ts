import { button, form, text } from '../builders.ts';

export default {
  rule: 'final-screen',
  notes: 'Put what follows on the final screen itself. Its fields and buttons still work.',
  shown: ['a survey after the end', 'a question on the final screen'],
  passing: {
    'a question on the final screen': { screens: { done: { final: true, blocks: [text('feedback')] } } },
    'fields and buttons on a final screen': form([text('a'), button({ restart: true })], {}, { final: true }),
  },
  failing: {
    'a survey after the end': [
      { screens: { done: { final: true, '▷next': 'survey' }, survey: {} } },
      'cannot have "next"',
    ],
    'next and submit': [
      { screens: { a: { final: true, '▷submit': [], '▷next': 'b' }, b: {} } },
      'cannot have "submit"',
      'cannot have "next"',
    ],
  },
};
