import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { Rich } from '../rich.tsx';

export function Heading({ block }: BlockProps<'heading'>): ReactNode {
  const Tag = `h${block.level}` as const;
  return (
    <Tag className="journey-heading">
      <Rich text={block.text} />
    </Tag>
  );
}
