import type { ReactNode } from 'react';
import type { SectionView } from '../../../engine/runtime/index.ts';
import { InlineError } from '../../form/field-template.tsx';
import { partId } from '../../form/ids.ts';
import { StepActions } from '../../form/submit-button.tsx';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { Blocks } from '../block.tsx';
import { classes } from '../classes.ts';
import { Title, UnderTitle } from '../titles.tsx';

const STATUS_TEXTS = { faulty: 'sectionFaulty', complete: 'sectionComplete', locked: 'sectionLocked' } as const;

export function Sections({ block }: BlockProps<'sections' | 'each'>): ReactNode {
  return (
    <div className={classes('journey-sections', block.style)}>
      <Blocks keys={block.blocks} />
    </div>
  );
}

export function Section({ block }: BlockProps<'section'>): ReactNode {
  const texts = useTexts();
  const { send, idOf } = useVisit();
  const { key, title, isExpanded, error } = block;
  const id = idOf(key);
  const status = statusOf(block);
  const notes = [status && partId(id, 'status'), error !== null && partId(id, 'error')].filter(Boolean).join(' ');
  return (
    <div id={id} className={classes('journey-section', block.style)} data-status={status} data-step={block.step}>
      <div className="journey-section-header">
        <Title className="journey-section-title">
          <button
            type="button"
            aria-expanded={isExpanded}
            aria-controls={partId(id, 'body')}
            aria-disabled={block.isLocked || undefined}
            aria-describedby={notes || undefined}
            onClick={() => send({ type: 'toggle', key })}
          >
            {title}
          </button>
        </Title>
        {status && (
          <span id={partId(id, 'status')} className="journey-tag">
            {texts[STATUS_TEXTS[status]]}
          </span>
        )}
      </div>
      <InlineError id={partId(id, 'error')} message={error} />
      <div id={partId(id, 'body')} className="journey-section-body journey-stack" hidden={!isExpanded}>
        {isExpanded && (
          <UnderTitle title={title}>
            <Blocks keys={block.blocks} />
            <StepActions step={block} />
          </UnderTitle>
        )}
      </div>
    </div>
  );
}

function statusOf({ error, isComplete, isLocked }: SectionView): keyof typeof STATUS_TEXTS | undefined {
  if (isLocked) return 'locked';
  if (error !== null) return 'faulty';
  return isComplete ? 'complete' : undefined;
}
