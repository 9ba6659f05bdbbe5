import { button } from '../builders.ts';

export default {
  rule: 'unreachable-screen',
  notes:
    'Lead to it, or make it a side trip with `openWhen`. A link or a `go` action only moves to a screen that is already open.',
  shown: ['a help screen that nothing opens', 'a help screen that is always open'],
  passing: {
    'a help screen that is always open': { screens: { order: {}, help: { openWhen: 'true' } } },
    'a side trip and what it leads to': { screens: { a: {}, trip: { openWhen: 'true', next: 'thanks' }, thanks: {} } },
  },
  failing: {
    'a help screen that nothing opens': [{ screens: { order: {}, '▷help': {} } }, 'Nothing leads'],
    'the first of a stranded run': [{ screens: { a: {}, '▷b': { next: 'c' }, c: {} } }, 'Nothing leads to screen "b"'],
    'a screen that only a button goes to': [
      { screens: { a: { blocks: [button({ go: 'b' })] }, '▷b': {} } },
      'does not open a screen',
    ],
  },
};
