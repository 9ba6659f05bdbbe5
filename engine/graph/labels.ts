import type { FlowEdge, FlowNode } from './flow.ts';

/** One paragraph of a label. */
export interface Caption {
  role: 'tag' | 'title' | 'detail' | 'words' | 'code' | 'way' | 'occasion';
  text: string;
}

const TAGS: Partial<Record<FlowNode['kind'], string>> = {
  final: 'Final',
  result: 'Result',
  dialog: 'Dialog',
  shell: 'Shell',
  leave: 'Leaves the journey',
  stay: 'Stays on the screen',
};

/** One line, without the characters that XML forbids or that steer a terminal. */
export const oneLine = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}]/gu, '\uFFFD')
    .trim();

function captions(...written: [Caption['role'], string | undefined][]): Caption[] {
  return written.flatMap(([role, text]) => (text ? [{ role, text: oneLine(text) }] : []));
}

export function captionsOfNode({ kind, title, screen, dialog, openWhen, ways = [], note }: FlowNode): Caption[] {
  const tag = [openWhen && 'Side trip', TAGS[kind]].filter(Boolean).join(' · ');
  return captions(
    ['tag', tag],
    [kind === 'leave' ? 'code' : kind === 'stay' ? 'words' : 'title', title],
    ['detail', screen && (screen.path === `/${screen.id}` ? screen.id : `${screen.id} · ${screen.path}`)],
    ['detail', dialog],
    ['code', openWhen && `open when ${openWhen}`],
    ['way', note],
    ...ways.flatMap(({ turn, destination, occasion }): [Caption['role'], string][] => [
      ['way', turn === undefined ? destination : `${turn}. ${destination}`],
      ['occasion', occasion],
    ]),
  );
}

export function captionsOfEdge({ caption, condition, turn, isDefault }: FlowEdge): Caption[] {
  const number = turn === undefined ? '' : `${turn}. `;
  return captions(
    ['words', caption && number + caption],
    ['code', condition && (caption ? condition : number + condition)],
    ['detail', isDefault && 'otherwise'],
  );
}
