import { button, examples } from '../harness.ts';

examples('unreachable-screen', {
  passing: {
    'a side trip and what it leads to': { screens: { a: {}, trip: { openWhen: 'true', next: 'thanks' }, thanks: {} } },
  },
  failing: {
    'the first of a stranded run': [{ screens: { a: {}, '▷b': { next: 'c' }, c: {} } }, 'Nothing leads to screen "b"'],
    'a screen that only a button goes to': [
      { screens: { a: { blocks: [button({ go: 'b' })] }, '▷b': {} } },
      'does not open a screen',
    ],
  },
});
