import type { RichView } from './field-types.ts';

export function plainText(rich: RichView): string {
  const isInline = (tag: string): boolean => ['strong', 'em', 'code', 'a'].includes(tag);
  return rich
    .map((node) =>
      typeof node === 'string' ? node : isInline(node.tag) ? plainText(node.children) : ` ${plainText(node.children)} `,
    )
    .join('');
}
