import type { BlockNode } from '../model/nodes.ts';
import { blockAround } from '../model/places.ts';
import type { Rule } from './rule.ts';

/** By kind of block: the types of block, and the places, that cannot hold it. */
const LIMITS: Readonly<Record<string, { subject: string; barred: string[]; fix: string }>> = {
  field: {
    subject: 'A field',
    barred: ['each', 'panel', 'countdown', 'shell'],
    fix: 'Move it out, to a screen or a dialog.',
  },
  sections: {
    subject: 'Sections',
    barred: ['each', 'repeat', 'section', 'details', 'panel', 'countdown', 'dialog', 'shell'],
    fix: 'Move them out, or use a group.',
  },
  summary: { subject: 'A summary', barred: ['dialog', 'shell'], fix: 'Put it on a screen.' },
  panel: { subject: 'A panel', barred: ['dialog', 'panel'], fix: 'Use a card or a details block.' },
};

const PLACES: Readonly<Record<string, string>> = {
  each: 'a block with "each"',
  details: 'a details block',
  shell: 'the shell',
};

export const misplacedBlock: Rule = {
  id: 'misplaced-block',
  description: 'A field, sections, a summary or a panel stand inside something that cannot hold them.',
  severity: 'error',
  check({ blocks }, report) {
    for (const block of blocks) {
      const limit = LIMITS[block.field ? 'field' : block.source.type];
      const holder = limit && holderOf(block, limit.barred);
      if (!limit || holder === undefined) continue;
      const problem = `${limit.subject} cannot be inside ${PLACES[holder] ?? `a ${holder}`}`;
      const isRepeated = block.field && holder === 'each';
      const rest = isRepeated
        ? ', which only shows data. To ask something several times, use a "repeat" block.'
        : `. ${limit.fix}`;
      report({ path: [...block.path, 'type'] }, problem + rest);
    }
  },
};

/** The nearest of `barred` that is around a block. */
function holderOf({ parent, scope: { screen } }: BlockNode, barred: string[]): string | undefined {
  const barredIn = ({ source }: BlockNode): string | undefined =>
    barred.find((each) => (each === 'each' ? 'each' in source : source.type === each));
  const holder = blockAround(parent, (block) => barredIn(block) !== undefined);
  return holder ? barredIn(holder) : barred.find((each) => each === screen?.kind);
}
