import { type ReactNode, useState } from 'react';
import { answersIn, type HeldValue, valuesIn } from '../../../../engine/explain/holdings.ts';
import { valueInWords } from '../../../../engine/explain/why/names.ts';
import type { Standing } from '../../../../engine/explain/why/standing.ts';
import { JsonText, matches, Pane } from '../parts.tsx';
import type { Seen } from '../seen.ts';
import type { PanelProps } from '../tools.ts';

type Props = PanelProps & { seen: Seen; filter: string };

function Counts({ standing }: { standing: Standing }): ReactNode {
  if (standing.is === 'live') return <span className="badge good">Live</span>;
  const [tone, label, why] =
    standing.is === 'set aside' ? ['warn', 'Set aside', standing.because] : ['', 'Wiped', 'it is sensitive'];
  return (
    <>
      <span className={`badge ${tone}`}>{label}</span> <span className="muted">{why}</span>
    </>
  );
}

function Table({ label, headings, children }: { label: string; headings: string[]; children: ReactNode }): ReactNode {
  return (
    <Pane label={label}>
      <table className="why-table">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </Pane>
  );
}

export function Answers({ tools, seen, filter }: Props): ReactNode {
  const answers = answersIn(seen.world).filter(({ name, label, standing }) =>
    matches(filter, name, label, standing.is),
  );
  if (answers.length === 0)
    return <p className="empty">{filter ? 'Nothing matches.' : 'Nothing has been answered yet.'}</p>;
  return (
    <Table label="Answers" headings={['Question', 'Name', 'Answer', 'Standing']}>
      {answers.map(({ key, name, label, standing }) => (
        <tr key={key}>
          <th scope="row">
            <button type="button" className="panel-link" onClick={() => tools.askWhy({ kind: 'block', key })}>
              {label}
            </button>
          </th>
          <td>
            <code>{name}</code>
          </td>
          <td>{'words' in standing && standing.words}</td>
          <td>
            <Counts standing={standing} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Value({ value }: Pick<HeldValue, 'value'>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  if (typeof value !== 'object' || value === null || Object.keys(value).length === 0) return valueInWords(value);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{valueInWords(value)}</summary>
      {isOpen && <JsonText value={value} />}
    </details>
  );
}

export function Values({ tools, seen, filter }: Props): ReactNode {
  const values = valuesIn(seen.world, seen.mask).filter(({ kind, id }) => matches(filter, `${kind}.${id}`));
  if (values.length === 0)
    return <p className="empty">{filter ? 'Nothing matches.' : 'This journey has no values or variables.'}</p>;
  const open = ({ kind, id }: HeldValue): void =>
    kind === 'values' ? tools.askWhy({ kind: 'value', id }) : tools.openSource({ path: [kind, id] });
  return (
    <Table label="Values" headings={['Name', 'Now']}>
      {values.map((held) => (
        <tr key={`${held.kind}.${held.id}`}>
          <th scope="row">
            <button type="button" className="panel-link" onClick={() => open(held)}>
              {held.kind}.{held.id}
            </button>
          </th>
          <td>
            <Value value={held.value} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
