import { type ReactNode, useId, useState } from 'react';
import { type Condition, readCondition, type Test, writeCondition } from '../../edits/condition.ts';
import type { Readable } from '../../edits/readables.ts';
import { Icon } from '../icon.tsx';
import { focusSoon } from './blocks.ts';
import { CommitInput } from './commit-input.tsx';
import { isComplete, TestRow } from './test-row.tsx';

const BLANK: Test = { source: '', operator: 'is', value: '' };

interface Props {
  legend: string;
  /** What it means to have no condition. */
  whenEmpty: string;
  readables: Readable[] | undefined;
  expression: string;
  onChange: (expression: string) => void;
}

/** Builds a condition from tests. One that says more than tests can is edited as it is written. */
export function ConditionField({ legend, whenEmpty, readables, expression, onChange }: Props): ReactNode {
  const id = useId();
  const [prefersText, setPrefersText] = useState(false);
  /** The tests as the user has them, unfinished ones included, for as long as they agree with the file. */
  const [local, setLocal] = useState<{ condition: Condition; expression: string }>();
  const read =
    expression === '' ? { join: '&&' as const, tests: [] } : readables && readCondition(expression, readables);
  const condition = local?.expression === expression ? local.condition : read;

  function change(next: Condition): void {
    const complete = next.tests.filter(isComplete);
    // A test that is half changed must not drop out of the file meanwhile.
    const written = next.tests.every((test) => isComplete(test) || test.source === '')
      ? writeCondition({ ...next, tests: complete })
      : expression;
    setLocal({ condition: next, expression: written });
    if (written !== expression) onChange(written);
  }

  return (
    <fieldset className="condition">
      <legend>{legend}</legend>
      {condition && !prefersText ? (
        condition.tests.map((test, index) => (
          <div className="test" key={index}>
            {index > 0 && (
              <select
                className="join"
                aria-label={`How test ${index + 1} joins the others`}
                value={condition.join}
                onChange={({ target }) => change({ ...condition, join: target.value === '||' ? '||' : '&&' })}
              >
                <option value="&&">and</option>
                <option value="||">or</option>
              </select>
            )}
            <TestRow
              id={`${id}-${index}`}
              number={index + 1}
              test={test}
              readables={readables}
              onChange={(changed) => change({ ...condition, tests: condition.tests.with(index, changed) })}
              onRemove={() => {
                change({ ...condition, tests: condition.tests.toSpliced(index, 1) });
                focusSoon(`${id}-add`);
              }}
            />
          </div>
        ))
      ) : (
        <CommitInput
          className="mono"
          aria-label={`${legend}, as an expression`}
          placeholder={whenEmpty}
          value={expression}
          onCommit={(text) => onChange(text.trim())}
        />
      )}
      {condition && (
        <div className="toolbar">
          {!prefersText && condition.tests.length === 0 && <span className="muted">{whenEmpty}</span>}
          {!prefersText && (
            <button
              id={`${id}-add`}
              type="button"
              className="button quiet small"
              onClick={() => {
                change({ ...condition, tests: [...condition.tests, BLANK] });
                focusSoon(`${id}-${condition.tests.length}`);
              }}
            >
              <Icon name="add" /> {condition.tests.length === 0 ? 'Add a condition' : 'Add a test'}
            </button>
          )}
          <span className="spacer" />
          <button type="button" className="button quiet small" onClick={() => setPrefersText(!prefersText)}>
            {prefersText ? 'Use the builder' : 'Write it by hand'}
          </button>
        </div>
      )}
    </fieldset>
  );
}
