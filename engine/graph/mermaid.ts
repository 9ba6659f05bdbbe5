import type { Flow, FlowNode } from './flow.ts';
import { folded } from './fold.ts';
import { type Caption, captionsOfEdge, captionsOfNode, oneLine } from './labels.ts';
import { INK, lookOf, NODES } from './palette.ts';

const SHAPES: Record<FlowNode['kind'], [open: string, close: string]> = {
  start: ['([', '])'],
  restart: ['([', '])'],
  screen: ['(', ')'],
  final: ['[[', ']]'],
  result: ['([', '])'],
  dialog: ['[', ']'],
  shell: ['[/', '/]'],
  leave: ['>', ']'],
  stay: ['{{', '}}'],
};

const NAMED: Record<string, string> = { '"': 'quot', '<': 'lt', '>': 'gt', '&': 'amp' };

/** Mermaid reads a label as HTML and as Markdown, and finds directives, icons, formulas and "direction LR" in it. */
function escape(text: string): string {
  return oneLine(text).replace(
    /["<>&|#`*\\$%~[\]]|(?<![a-z\d])_|_(?![a-z\d])|:(?! )|(?<=^\d+)[.)]|^[-+]|(?<=direction) /gi,
    (sign) => `#${NAMED[sign] ?? sign.charCodeAt(0)};`,
  );
}

function label(captions: Caption[]): string {
  const lines = captions.map(({ role, text }) => escape(role === 'tag' ? text.toUpperCase() : text));
  return `"${lines.join('<br>')}"`;
}

/** The prefix keeps a screen called `end` or `class` from being a keyword, and the number keeps ids apart. */
function idsOf(nodes: FlowNode[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    nodes.map(({ id, kind, screen, dialog }) => {
      const own = screen?.id ?? dialog;
      const wanted = own === undefined ? kind : `s_${own.replace(/\W/g, '_')}`;
      let name = wanted;
      for (let number = 2; taken.has(name); number++) name = `${wanted}_${number}`;
      taken.add(name);
      return [id, name];
    }),
  );
}

export function toMermaid(flow: Flow): string {
  const { title, nodes, edges } = folded(flow);
  const ids = idsOf(nodes);
  const idOf = (id: string): string => ids.get(id) ?? id;
  const boxes = nodes.map((node) => {
    const [open, close] = SHAPES[node.kind];
    return `${idOf(node.id)}${open}${label(captionsOfNode(node))}${close}:::${lookOf(node)}`;
  });
  const arrows = edges.map((edge) => {
    const captions = captionsOfEdge(edge);
    const arrow = (edge.kind === 'route' ? '-->' : '-.->') + (captions.length > 0 ? `|${label(captions)}|` : '');
    return `${idOf(edge.from)} ${arrow} ${idOf(edge.to)}`;
  });
  const looks = [...new Set(nodes.map(lookOf))].map((look) => {
    const { fill, stroke, accent } = NODES[look];
    const dashes = look === 'trip' ? ',stroke-dasharray:7 4' : '';
    return `classDef ${look} fill:${fill},stroke:${stroke},color:${look === 'start' ? accent : INK}${dashes}`;
  });
  // An accessible title is not unescaped, so it keeps only what needs no escape.
  const name = `accTitle: Flow of ${oneLine(title.replace(/[^\p{L}\p{M}\p{N} ,.'?!()-]/gu, ' '))}`;
  return `${['flowchart TD', name, ...boxes, ...arrows, ...looks].join('\n  ')}\n`;
}
