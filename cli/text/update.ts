import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import type { Json } from '../../engine/expression/json.ts';
import { printed, styleOf } from '../workbench/edits/json/layout.ts';
import { type Member, withMembers } from '../workbench/edits/json/members.ts';
import { indentAt, nodeAt, sourceOf, withSource } from '../workbench/edits/json/tree.ts';
import { isUntranslated, type Section, type Sections } from './entries.ts';

export interface Tally {
  added: number;
  removed: number;
  untranslated: number;
  /** Kept, though the journey no longer has their texts. */
  stale: number;
}

const hasComment = ({ lead, beforeComma, trail }: Member): boolean => (lead + beforeComma + trail).trim() !== '';

/** As `withMembers`, where the new members each take a line. */
function withLines(
  text: string,
  path: string[],
  change: (members: Member[], line: (body: string) => Member) => Member[],
): string {
  const container = nodeAt(text, path);
  const outer = indentAt(text, container.offset);
  const [first] = container.children ?? [];
  const inner = first && indentAt(text, first.offset);
  const lead = `\n${inner && inner !== outer ? inner : outer + styleOf(text).indent}`;
  const changed = withMembers(text, container, (members) =>
    change(members, (body) => ({ lead, body, beforeComma: '', trail: '' })),
  );
  const grown = nodeAt(changed, path);
  const source = sourceOf(changed, grown);
  const isClosed = !source.includes('\n') || /\n[ \t]*\}$/.test(source);
  return isClosed ? changed : withSource(changed, grown, `${source.slice(0, -1).trimEnd()}\n${outer}}`);
}

function entriesOf({ children = [] }: Node): [string, Json][] {
  return children.map(({ children: [key, value] = [] }) => [
    String(key?.value),
    (value ? getNodeValue(value) : null) as Json,
  ]);
}

function withSection(text: string, name: string, section: Section, prune: boolean, tally: Tally): string {
  const style = styleOf(text);
  const entries = entriesOf(nodeAt(text, [name]));
  const present = new Set(entries.map(([key]) => key));
  return withLines(text, [name], (members, line) => {
    // A new text goes after the one that it follows in the journey, and so beside any that it replaced.
    const after = new Map<string | undefined, Member[]>();
    let previous: string | undefined;
    for (const [key, empty] of section) {
      if (present.has(key)) previous = key;
      else if (empty !== undefined) {
        after.set(previous, [
          ...(after.get(previous) ?? []),
          line(`${JSON.stringify(key)}: ${printed(empty, style, null)}`),
        ]);
        tally.added++;
        tally.untranslated++;
      }
    }
    const kept = members.flatMap((member, index) => {
      const [key = '', entry = null] = entries[index] ?? [];
      if (section.has(key)) {
        if (section.get(key) !== undefined && isUntranslated(entry)) tally.untranslated++;
        return [member, ...(after.get(key) ?? [])];
      }
      const goes = prune || (entry === '' && !hasComment(member));
      tally[goes ? 'removed' : 'stale']++;
      return goes ? [] : [member];
    });
    return [...(after.get(undefined) ?? []), ...kept];
  });
}

/** Adds the entries that a catalogue lacks. Nothing that somebody wrote in it is changed or, without `prune`, removed. */
export function updated(catalogue: string, sections: Sections, prune: boolean): { text: string; tally: Tally } {
  const tally = { added: 0, removed: 0, untranslated: 0, stale: 0 };
  let text = catalogue;
  for (const [name, section] of Object.entries(sections)) {
    if (!findNodeAtLocation(nodeAt(text, []), [name])) {
      if ([...section.values()].every((empty) => empty === undefined)) continue;
      text = withLines(text, [], (members, line) => [...members, line(`"${name}": {}`)]);
    }
    text = withSection(text, name, section, prune, tally);
  }
  return { text: tally.added + tally.removed > 0 ? text : catalogue, tally };
}
