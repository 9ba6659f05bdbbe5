import type { ReactNode } from 'react';
import { useHeadingLevel } from '../../page/host.tsx';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Rich } from '../rich.tsx';

export function Heading({ block }: BlockProps<'heading'>): ReactNode {
  const Tag = `h${block.level}` as const;
  return (
    <Tag className={classes('journey-heading', block.style)} aria-level={useHeadingLevel(block.level)}>
      <Rich text={block.text} />
    </Tag>
  );
}
