import type { Block } from '../../runtime/program/blocks.ts';
import { type Form, type Program, SHELL_REGIONS, type ShellRegion } from '../../runtime/program/program.ts';
import { code } from '../markdown.ts';

/** Where a block can stand: a screen, a dialog, or one region of the shell. */
export interface Surface {
  kind: 'screen' | 'dialog' | 'shell';
  /** A region's is `shell.header` and so on. */
  id: string;
  /** In Markdown. */
  name: string;
  blocks: Block[];
  form?: Form;
}

const REGIONS: Record<ShellRegion, string> = {
  header: "the shell's header",
  above: "the shell's strip above the screen",
  aside: "the shell's column beside the screen",
  footer: "the shell's footer",
};

export function surfacesOf({ screens, dialogs = [], shell }: Program): Surface[] {
  const steps = [
    ...screens.map((step) => ['screen', step] as const),
    ...dialogs.map((step) => ['dialog', step] as const),
  ].map(([kind, { step, blocks, form }]): Surface => ({ kind, id: step, name: `${kind} ${code(step)}`, blocks, form }));
  const regions = SHELL_REGIONS.map((region): Surface => {
    return { kind: 'shell', id: `shell.${region}`, name: REGIONS[region], blocks: shell?.[region] ?? [] };
  });
  return [...steps, ...regions];
}

export const whereIs = ({ kind, name }: Pick<Surface, 'kind' | 'name'>): string =>
  `${kind === 'screen' ? 'on' : 'in'} ${name}`;
