import { suggest } from '../../expression/index.ts';
import type { Rule } from './rule.ts';

export const unreachableScreen: Rule = {
  id: 'unreachable-screen',
  description: 'Nothing leads to a screen, and it has no openWhen.',
  severity: 'error',
  check({ screens, gaps, brokenLinks }, report) {
    const all = [...screens.values()];
    const mayHaveLostLinks =
      gaps.within(['start']) ||
      gaps.touches(['screens']) ||
      all.some(({ path }) => gaps.touches(path) || gaps.within([...path, 'next']));
    if (mayHaveLostLinks) return;
    // The screens after one of these are left out: they come right with it.
    for (const { id, path, source, isStart, before } of all) {
      if (isStart || before.length > 0 || source.openWhen !== undefined) continue;
      if (brokenLinks.some((written) => suggest(written, [id]) !== '')) continue;
      const fix =
        'Name it in another screen\'s "next", or give it "openWhen". A link or a "go" action does not open a screen.';
      report({ path, within: { key: true } }, `Nothing leads to screen "${id}". ${fix}`);
    }
  },
};
