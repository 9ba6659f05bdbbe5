import type { ReactNode, Ref } from 'react';
import type { Status } from '../../../engine/explain/why/reason.ts';
import type { Json } from '../../../engine/runtime/index.ts';
import { printed } from '../edits/json/layout.ts';

export const JSON_STYLE = { indent: '  ', padding: ' ', isSpread: false };

export const matches = (filter: string, ...texts: string[]): boolean =>
  texts.join(' ').toLowerCase().includes(filter.trim().toLowerCase());

export function StatusBadge({ label, tone }: Status): ReactNode {
  return <span className={tone === 'plain' ? 'badge' : `badge ${tone}`}>{label}</span>;
}

export function Filter(props: { label: string; value: string; onChange: (value: string) => void }): ReactNode {
  const { label, value, onChange } = props;
  return (
    <input
      className="panel-filter"
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** An area that scrolls by itself, with the keyboard too. */
export function Pane(props: {
  label: string;
  className?: string;
  ref?: Ref<HTMLElement>;
  children: ReactNode;
}): ReactNode {
  return (
    <section ref={props.ref} className={`panel-pane ${props.className ?? ''}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

export function JsonText({ value }: { value: Json }): ReactNode {
  return <pre className="panel-json">{printed(value, JSON_STYLE, { indent: '', taken: 40 })}</pre>;
}

export function NotRunning(): ReactNode {
  return <p className="empty">This needs the preview, which starts once the journey has no errors.</p>;
}
