import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { Title, UnderTitle } from '../titles.tsx';

export function Card({ block: { title, blocks } }: BlockProps<'card'>): ReactNode {
  return (
    <div className="journey-card journey-stack">
      {title !== null && <Title>{title}</Title>}
      <UnderTitle title={title}>
        <Blocks keys={blocks} />
      </UnderTitle>
    </div>
  );
}
