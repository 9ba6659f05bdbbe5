import { kindAskedFor } from '../analysis/sensitive-kinds.ts';
import { labelWords, wordsOf } from '../analysis/words.ts';
import type { FieldNode } from '../model/nodes.ts';
import type { Rule } from './rule.ts';

export const unmarkedSensitive: Rule = {
  id: 'unmarked-sensitive',
  description: 'A field seems to ask for something sensitive, and is not marked so.',
  severity: 'warning',
  check({ fields, gaps }, report) {
    for (const field of fields) {
      const { source, block } = field;
      const kind = 'sensitive' in source || gaps.touches(block.path) ? undefined : kindOf(field);
      if (kind === undefined) continue;
      const after = [...block.path, source.label === undefined ? 'name' : 'label'];
      report(
        { path: [...block.path, 'name'] },
        `"${source.name}" seems to ask for ${kind}, which would be stored in the browser and shown in summaries. Add "sensitive": true, or "sensitive": false if that is fine.`,
        [true, false].map((value) => ({
          title: `Add "sensitive": ${String(value)}`,
          safe: false,
          add: 'sensitive',
          value,
          after,
        })),
      );
    }
  },
};

function kindOf(field: FieldNode): string | undefined {
  const { source, name, autocomplete = '' } = field;
  if (!['text', 'textarea', 'number'].includes(source.type)) return undefined;
  const written = [name.join(' '), name.at(-1) ?? '', autocomplete.split(' ').at(-1) ?? ''];
  const clues = [...written.map(wordsOf), labelWords(field) ?? ''];
  if (clues.some((clue) => /\blast (4|four)\b/.test(clue))) return undefined;
  return kindAskedFor(clues);
}
