import type { BlockNode } from '../model/nodes.ts';
import type { Rule } from './rule.ts';

export const misplacedBlock: Rule = {
  id: 'misplaced-block',
  description: 'A field is inside "each", or sections are inside a repeat, "each" or a section.',
  severity: 'error',
  check({ blocks }, report) {
    for (const block of blocks) {
      const isAccordion = block.source.type === 'sections';
      if (!isAccordion && !block.field) continue;
      const holder = holderOf(
        block,
        ({ source }) => 'each' in source || (isAccordion && ['repeat', 'section'].includes(source.type)),
      );
      if (!holder) continue;
      const place = 'each' in holder.source ? 'a block with "each"' : `a ${holder.source.type}`;
      const message = isAccordion
        ? `Sections cannot be inside ${place}. Move them out, or use a group.`
        : `A field cannot be inside ${place}, which only shows data. To ask something several times, use a "repeat" block.`;
      report({ path: [...block.path, 'type'] }, message);
    }
  },
};

function holderOf({ parent }: BlockNode, isWanted: (block: BlockNode) => boolean): BlockNode | undefined {
  return !parent || isWanted(parent) ? parent : holderOf(parent, isWanted);
}
