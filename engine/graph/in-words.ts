import type { Flow, FlowEdge, FlowNode } from './flow.ts';
import { oneLine } from './labels.ts';

const ENDINGS: Partial<Record<FlowNode['kind'], string>> = { final: 'is final', result: 'is a result' };

function wayTo(node: FlowNode | undefined): string {
  if (node?.kind === 'stay') return `stays, saying “${node.title}”`;
  if (node?.kind === 'leave') return `leaves for ${node.title}`;
  if (node?.dialog !== undefined) return `opens the dialog ${node.dialog}`;
  return node?.screen ? `leads to ${node.screen.id}` : 'begins a new visit';
}

function nameOf({ kind, title, screen, dialog }: FlowNode): string {
  if (screen) return `Screen ${screen.id}, “${title}”,`;
  if (dialog !== undefined) return `Dialog ${dialog}, “${title}”,`;
  return kind === 'shell' ? 'Every screen' : 'The start';
}

/** The whole diagram in sentences, for someone who cannot see it. */
export function inWords({ nodes, edges }: Flow): string {
  const byId = new Map(nodes.map((node) => [node.id, node]));

  function way({ kind, to, caption, condition, isDefault }: FlowEdge): string {
    const where = wayTo(byId.get(to));
    const when = condition === undefined ? '' : ` when ${condition}`;
    const lead = kind === 'jump' ? 'also ' : isDefault ? 'otherwise ' : '';
    return `${lead}${where}${when}${caption ? ` (${caption})` : ''}`;
  }

  const sentences = nodes.flatMap((node) => {
    const { id, kind, openWhen } = node;
    const facts = [
      ...(openWhen === undefined ? [] : [`is a side trip, open when ${openWhen}`]),
      ...[ENDINGS[kind] ?? []].flat(),
      ...edges.filter(({ from }) => from === id).map(way),
    ];
    return facts.length === 0 ? [] : `${nameOf(node)} ${facts.join('; ')}.`;
  });
  return oneLine(sentences.join(' '));
}
