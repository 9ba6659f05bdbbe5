import type { ReactNode } from 'react';
import { InlineError } from '../../form/field-template.tsx';
import { partId } from '../../form/ids.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Icon } from '../icon.tsx';
import { Title, UnderTitle } from '../titles.tsx';

export function Details({ block }: BlockProps<'details'>): ReactNode {
  const { send, idOf } = useVisit();
  const { key, title, note, isOpen, error } = block;
  const id = idOf(key);
  const notes = [note !== null && partId(id, 'note'), error !== null && partId(id, 'error')].filter(Boolean).join(' ');
  return (
    <div id={id} className={classes('journey-details', block.style)} data-faulty={error !== null}>
      <div className="journey-details-header">
        <Icon url={block.icon} />
        <Title className="journey-details-title">
          <button
            id={partId(id, 'toggle')}
            type="button"
            aria-expanded={isOpen}
            aria-controls={partId(id, 'body')}
            aria-describedby={notes || undefined}
            onClick={() => send({ type: 'disclose', key, open: !isOpen })}
          >
            {title}
          </button>
        </Title>
        {note !== null && (
          <p id={partId(id, 'note')} className="journey-hint">
            {note}
          </p>
        )}
      </div>
      <InlineError id={partId(id, 'error')} message={error} />
      <div id={partId(id, 'body')} className="journey-details-body journey-stack" hidden={!isOpen}>
        {isOpen && (
          <UnderTitle title={title}>
            <Blocks keys={block.blocks} />
          </UnderTitle>
        )}
      </div>
    </div>
  );
}
