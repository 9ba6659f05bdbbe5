import { use, useId, type ReactNode } from 'react';
import { ActionsHost, ScreenActions } from '../../form/submit-button.tsx';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Title, UnderTitle } from '../titles.tsx';

export function Group({ block }: BlockProps<'group'>): ReactNode {
  const { title, layout, blocks } = block;
  const titleId = useId();
  // The title is all that tells apart two groups whose fields have the same labels.
  const naming = title === null ? {} : { role: 'group', 'aria-labelledby': titleId };
  return (
    <div className={classes('journey-group', block.style)} {...naming}>
      {title !== null && <Title id={titleId}>{title}</Title>}
      <UnderTitle title={title}>
        {layout === 'sidebar' ? (
          <Sidebar block={block} />
        ) : (
          <div className={`journey-${layout}`}>
            <Blocks keys={blocks} />
          </div>
        )}
      </UnderTitle>
    </div>
  );
}

/** On a narrow screen the panel, which often holds a price, comes before the submit button. */
function Sidebar({ block: { key, blocks } }: BlockProps<'group'>): ReactNode {
  return (
    <div className="journey-sidebar">
      <div className="journey-stack">
        <Blocks keys={blocks.slice(0, -1)} />
      </div>
      <div className="journey-side journey-stack">
        <Blocks keys={blocks.slice(-1)} />
      </div>
      {use(ActionsHost) === key && <ScreenActions />}
    </div>
  );
}
