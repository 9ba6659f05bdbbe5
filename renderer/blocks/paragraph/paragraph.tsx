import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Rich } from '../rich.tsx';

export function Paragraph({ block }: BlockProps<'paragraph'>): ReactNode {
  return (
    <div className={classes('journey-paragraph journey-prose', block.style)} data-size={block.size}>
      <Rich text={block.text} />
    </div>
  );
}
