import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Icon } from '../icon.tsx';
import { Title, UnderTitle } from '../titles.tsx';

export function Card({ block: { title, icon, blocks, style } }: BlockProps<'card'>): ReactNode {
  return (
    <div className={classes('journey-card journey-stack', style)}>
      <Icon url={icon} />
      {title !== null && <Title>{title}</Title>}
      <UnderTitle title={title}>
        <Blocks keys={blocks} />
      </UnderTitle>
    </div>
  );
}
