import { type ReactNode, useState } from 'react';
import type { Explanation, Reason } from '../../../../engine/explain/why/reason.ts';
import { StatusBadge } from '../parts.tsx';
import type { PanelProps } from '../tools.ts';

/** Lines this deep start folded, as do those that have no say in the outcome. */
const FOLDED_FROM = 4;

interface ReasonProps extends PanelProps {
  depth: number;
  showsCode: boolean;
}

function Line({ reason, ...props }: ReasonProps & { reason: Reason }): ReactNode {
  const { text, holds, code, source, topic, isMoot, parts } = reason;
  // Read without its mark, a statement that is false would pass for a fact.
  const now = reason.now ?? (holds === false && !text.endsWith(':') ? 'No' : undefined);
  const { tools, depth, showsCode } = props;
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? (!isMoot && depth < FOLDED_FROM);
  return (
    <li>
      <div className="why-line" data-moot={isMoot}>
        {parts ? (
          <button
            type="button"
            className="why-fold"
            aria-expanded={isOpen}
            aria-label={`Parts of: ${text}`}
            onClick={() => setChoice(!isOpen)}
          />
        ) : (
          <span />
        )}
        {holds === undefined ? (
          <span className="panel-mark" />
        ) : (
          <span
            className={`panel-mark ${holds ? 'yes' : 'no'}`}
            role="img"
            aria-label={holds ? 'True:' : 'Not true:'}
          />
        )}
        <div>
          {text} {now && <span className="why-now">{now}</span>}{' '}
          {topic && (
            <button
              type="button"
              className="panel-link"
              aria-label={`Why: ${text}`}
              onClick={() => tools.askWhy(topic)}
            >
              Why
            </button>
          )}{' '}
          {source && (
            <button
              type="button"
              className="panel-link"
              aria-label={`JSON of: ${text}`}
              onClick={() => tools.openSource(source)}
            >
              JSON
            </button>
          )}
          {showsCode && code && code !== text && <code className="why-code">{code}</code>}
        </div>
      </div>
      {parts && isOpen && <Lines {...props} reasons={parts()} depth={depth + 1} />}
    </li>
  );
}

function Lines({ reasons, ...props }: ReasonProps & { reasons: Reason[] }): ReactNode {
  return (
    <ul className="why-lines">
      {reasons.map((reason, index) => (
        <Line key={index} {...props} reason={reason} />
      ))}
    </ul>
  );
}

export function Explained({
  explanation,
  ...props
}: Omit<ReasonProps, 'depth'> & { explanation: Explanation }): ReactNode {
  const { title, status, summary, source, chapters } = explanation;
  return (
    <>
      <div className="why-title">
        <h3>{title}</h3>
        <StatusBadge {...status} />
        <button type="button" className="panel-link panel-end" onClick={() => props.tools.openSource(source)}>
          Open its JSON
        </button>
      </div>
      <p className="why-summary">{summary}</p>
      {chapters.map(({ heading, reasons }) => (
        <div key={heading}>
          <h4>{heading}</h4>
          <Lines {...props} reasons={reasons} depth={0} />
        </div>
      ))}
    </>
  );
}
