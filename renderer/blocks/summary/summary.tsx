import type { ReactNode } from 'react';
import type { SummaryRow } from '../../../engine/runtime/index.ts';
import { PageLink } from '../../page/page-link.tsx';
import { useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';
import type { BlockProps } from '../block-props.ts';
import { classes } from '../classes.ts';
import { Title } from '../titles.tsx';

export function Summary({ block }: BlockProps<'summary'>): ReactNode {
  return block.groups.map(({ title, rows }, index) => (
    <div key={index} className={classes('journey-summary', block.style)}>
      <Title>{title}</Title>
      <dl>
        {rows.map((row) => (
          <Row key={row.key} row={row} />
        ))}
      </dl>
    </div>
  ));
}

function Row({ row: { key, label, answer, path } }: { row: SummaryRow }): ReactNode {
  const texts = useTexts();
  const { send } = useVisit();
  return (
    <div>
      <dt>{label}</dt>
      <dd data-skipped={answer === null || undefined}>{answer === null ? texts.skipped : <bdi>{answer}</bdi>}</dd>
      {path !== null && (
        <dd className="journey-change">
          <PageLink path={path} onFollow={() => send({ type: 'change', key })}>
            {texts.change}
            <span className="journey-hidden"> {label}</span>
          </PageLink>
        </dd>
      )}
    </div>
  );
}
