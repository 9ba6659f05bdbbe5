export const code = (text: string): string => `\`${text}\``;

/** Words that were not written as Markdown. */
export const plain = (text: string): string => text.replace(/[\\*_<[`]/g, '\\$&');

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '-'), ...rows].map(line).join('\n');
}
