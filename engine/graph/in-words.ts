import type { Flow, FlowEdge, FlowNode } from './flow.ts';
import { oneLine } from './labels.ts';

const ENDINGS: Partial<Record<FlowNode['kind'], string>> = { final: 'is final', result: 'is a result' };

function wayTo(node: FlowNode | undefined): string {
  if (node?.kind === 'stay') return `stays, saying “${node.title}”`;
  if (node?.kind === 'leave') return `leaves for ${node.title}`;
  return node?.screen ? `leads to ${node.screen.id}` : 'begins a new visit';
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

  const sentences = nodes.flatMap(({ id, kind, title, screen, openWhen }) => {
    const facts = [
      ...(openWhen === undefined ? [] : [`is a side trip, open when ${openWhen}`]),
      ...[ENDINGS[kind] ?? []].flat(),
      ...edges.filter(({ from }) => from === id).map(way),
    ];
    return facts.length === 0
      ? []
      : `${screen ? `Screen ${screen.id}, “${title}”,` : 'The start'} ${facts.join('; ')}.`;
  });
  return oneLine(sentences.join(' '));
}
