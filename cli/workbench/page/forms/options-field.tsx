import { type ReactNode, useId } from 'react';
import { isObject, type Json } from '../../../../engine/expression/json.ts';
import { withKey } from '../../edits/with-key.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { focusSoon, nameFrom, textOf } from './blocks.ts';
import { CommitInput } from './commit-input.tsx';

interface Props {
  options: readonly Json[];
  onChange: (options: Json[]) => void;
}

/** An option's value keeps its type for as long as it can be read as one. */
function valueFrom(text: string, old: Json | undefined): Json {
  if (typeof old === 'number' && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  return typeof old === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text;
}

export function OptionsField({ options, onChange }: Props): ReactNode {
  const id = useId();

  /** Several lines, as pasted from a list, are several options. */
  function add(text: string): void {
    const all = [...options];
    for (const label of text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)) {
      const values = all.map((option) => (isObject(option) ? option.value : null));
      const numbers = values.filter((value) => typeof value === 'number');
      const taken = values.map(textOf);
      const value = numbers.length > 0 ? Math.max(...numbers) + 1 : nameFrom(label, taken) || nameFrom('option', taken);
      all.push({ value, label });
    }
    onChange(all);
  }

  function move(from: number, to: number, way: string): void {
    onChange(options.toSpliced(from, 1).toSpliced(to, 0, options[from] ?? null));
    focusSoon(`${id}-${way}-${to}`);
  }

  return (
    <fieldset className="options">
      <legend>Options</legend>
      {options.map((option, index) => {
        const name = `option ${index + 1}`;
        const fixed = isObject(option) && !('from' in option) ? option : undefined;
        return (
          <div className="option" key={index}>
            {fixed ? (
              <>
                <CommitInput
                  aria-label={`Label of ${name}`}
                  value={textOf(fixed.label)}
                  placeholder={textOf(fixed.value)}
                  onCommit={(text) =>
                    onChange(options.with(index, withKey(fixed, 'label', text || undefined, ['value', 'label'])))
                  }
                />
                {typeof fixed.value === 'object' ? (
                  <code>{'{ … }'}</code>
                ) : (
                  <CommitInput
                    className="mono"
                    aria-label={`Stored value of ${name}`}
                    value={textOf(fixed.value)}
                    onCommit={(text) =>
                      onChange(options.with(index, { ...fixed, value: valueFrom(text, fixed.value) }))
                    }
                  />
                )}
              </>
            ) : (
              <span className="option-from">
                One for each of <code>{isObject(option) && textOf(option.from)}</code>
              </span>
            )}
            <IconButton
              id={`${id}-up-${index}`}
              icon="up"
              label={`Move ${name} up`}
              disabled={index === 0}
              onClick={() => move(index, index - 1, 'up')}
            />
            <IconButton
              id={`${id}-down-${index}`}
              icon="down"
              label={`Move ${name} down`}
              disabled={index === options.length - 1}
              onClick={() => move(index, index + 1, 'down')}
            />
            <IconButton
              icon="remove"
              label={`Remove ${name}`}
              onClick={() => {
                onChange(options.toSpliced(index, 1));
                focusSoon(`${id}-new`);
              }}
            />
          </div>
        );
      })}
      <CommitInput
        id={`${id}-new`}
        className="new-option"
        aria-label="New option"
        placeholder="Type an option and press Enter, or paste a list"
        value=""
        onCommit={add}
      />
    </fieldset>
  );
}
