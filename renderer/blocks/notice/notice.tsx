import type { ReactNode } from 'react';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Rich } from '../rich.tsx';

export function Notice({ block: { title, text, tone, style } }: BlockProps<'notice'>): ReactNode {
  return (
    <div className={classes('journey-notice', style)} data-tone={tone} role={tone === 'error' ? 'alert' : 'note'}>
      {title !== null && <p className="journey-notice-title">{title}</p>}
      <div className="journey-prose">
        <Rich text={text} />
      </div>
    </div>
  );
}
