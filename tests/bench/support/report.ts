import { cpus, totalmem } from 'node:os';
import type { Figure } from './figures.ts';

const rounded = (value: number) => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

const asRatio = (ratio: number) => (ratio > 0 && ratio < 0.2 ? `1/${rounded(1 / ratio)}` : rounded(ratio));

export function reportOf(figures: Figure[]) {
  const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
  return {
    machine,
    figures: figures.map((figure) => {
      const ratio = figure.ours / figure.theirs;
      return { ...figure, ratio, isMet: figure.target === undefined ? null : ratio <= figure.target };
    }),
  };
}

export function tableOf({ machine, figures }: ReturnType<typeof reportOf>) {
  const head = ['Work', 'Ours', 'Beside', 'Theirs', 'Ratio', 'Target'];
  const rows = figures.map(({ work, unit, ours, beside, theirs, ratio, target, isMet }) => [
    work,
    `${rounded(ours)} ${unit}`.trim(),
    beside,
    `${rounded(theirs)} ${unit}`.trim(),
    asRatio(ratio),
    target === undefined ? '' : `${asRatio(target)}, ${isMet ? 'met' : 'missed'}`,
  ]);
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column].length)));
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return `${[head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')}\n\n${machine}`;
}
