import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Rich } from '../rich.tsx';

export function List({ block: { ordered, items, style } }: BlockProps<'list'>): ReactNode {
  if (items.length === 0) return null;
  const Tag = ordered ? 'ol' : 'ul';
  return (
    <div className={classes('journey-prose', style)}>
      <Tag>
        {items.map((item, index) => (
          <li key={index}>
            <Rich text={item} />
          </li>
        ))}
      </Tag>
    </div>
  );
}
