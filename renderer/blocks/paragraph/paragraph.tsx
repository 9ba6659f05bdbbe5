import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { Rich } from '../rich.tsx';

export function Paragraph({ block }: BlockProps<'paragraph'>): ReactNode {
  return (
    <div className="journey-paragraph journey-prose" data-size={block.size}>
      <Rich text={block.text} />
    </div>
  );
}
