import type { ReactNode } from 'react';
import { type Operator, OPERATORS, takesValue, type Test } from '../../edits/condition.ts';
import type { Readable } from '../../edits/readables.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { CommitInput } from './commit-input.tsx';

const FOR_A_CHOICE: Operator[] = ['is', 'isNot', 'answered', 'unanswered'];

export const isComplete = ({ source, operator, value }: Test): boolean =>
  source !== '' && (!takesValue(operator) || value !== '');

function operatorsFor({ kind, options }: Readable, current?: Operator): [Operator, string][] {
  const all = Object.entries(OPERATORS[kind]) as [Operator, string][];
  return kind === 'text' && options.length > 0
    ? all.filter(([each]) => each === current || FOR_A_CHOICE.includes(each))
    : all;
}

interface Props {
  id: string;
  number: number;
  test: Test;
  readables: Readable[] | undefined;
  onChange: (test: Test) => void;
  onRemove: () => void;
}

export function TestRow({ id, number, test, readables, onChange, onRemove }: Props): ReactNode {
  const all = readables ?? [];
  const readable = all.find(({ source }) => source === test.source);
  const isShared = ({ label, group }: Readable): boolean =>
    all.filter((each) => each.label === label && each.group === group).length > 1;

  function choose(source: string): void {
    const chosen = all.find((each) => each.source === source);
    if (chosen)
      onChange({ source, operator: operatorsFor(chosen)[0]?.[0] ?? 'is', value: chosen.options[0]?.value ?? '' });
  }
  return (
    <>
      <select
        id={id}
        className="subject"
        aria-label={`Field of test ${number}`}
        title={test.source}
        required
        value={test.source}
        onChange={({ target }) => choose(target.value)}
      >
        {!readable && (
          <option value={test.source}>
            {test.source ||
              (!readables ? 'Loading…' : all.length > 0 ? 'Choose a field…' : 'Nothing is asked before this')}
          </option>
        )}
        {[...new Set(all.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {all
              .filter((each) => each.group === group)
              .map((each) => (
                <option key={each.source} value={each.source}>
                  {isShared(each) ? `${each.label} (${each.source})` : each.label}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {readable && (
        <select
          aria-label={`Operator of test ${number}`}
          value={test.operator}
          onChange={({ target }) => onChange({ ...test, operator: target.value as Operator })}
        >
          {operatorsFor(readable, test.operator).map(([operator, words]) => (
            <option key={operator} value={operator}>
              {words}
            </option>
          ))}
        </select>
      )}
      {readable && takesValue(test.operator) && (
        <Value
          label={`Value of test ${number}`}
          readable={readable}
          value={test.value}
          onChange={(value) => onChange({ ...test, value })}
        />
      )}
      <IconButton icon="close" label={`Remove test ${number}`} onClick={onRemove} />
    </>
  );
}

interface ValueProps {
  label: string;
  readable: Readable;
  value: Test['value'];
  onChange: (value: Test['value']) => void;
}

function Value({ label, readable: { kind, options }, value, onChange }: ValueProps): ReactNode {
  if (options.length > 0) {
    const all = options.some((option) => option.value === value)
      ? options
      : [{ value, label: String(value) }, ...options];
    return (
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ target }) => onChange(all[target.selectedIndex]?.value ?? '')}
      >
        {all.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    );
  }
  if (kind === 'date' || kind === 'number') {
    const commit = ({ value: text }: HTMLInputElement): void =>
      onChange(kind === 'number' && text !== '' ? Number(text) : text);
    return (
      <input
        key={kind}
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = String(value);
        }}
        type={kind}
        step="any"
        required
        aria-label={label}
        onBlur={({ target }) => commit(target)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          commit(event.currentTarget);
        }}
      />
    );
  }
  return <CommitInput aria-label={label} required placeholder="Value" value={String(value)} onCommit={onChange} />;
}
