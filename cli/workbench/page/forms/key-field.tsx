import { type ReactNode, useId } from 'react';
import type { Json } from '../../../../engine/expression/json.ts';
import type { KeyInfo } from '../../edits/block-types.ts';
import { inWords, textOf } from './blocks.ts';
import { CommitInput } from './commit-input.tsx';

const LABELS: Partial<Record<string, string>> = {
  description: 'Note for authors',
  use: 'Part',
  alt: 'Description',
  url: 'Address',
};

interface Props {
  info: KeyInfo;
  value: Json | undefined;
  /** `undefined` takes the key out. */
  onChange: (value: Json | undefined) => void;
  explains?: boolean;
}

export const isSimple = ({ kinds }: KeyInfo, value: Json | undefined): boolean =>
  (typeof value !== 'object' || value === null) && kinds.some((kind) => !['array', 'object'].includes(kind));

/** A key that takes anything, such as `default`, keeps the kind of value that it has. */
function valueFrom(text: string, { kinds, isRequired }: KeyInfo, old: Json | undefined): Json | undefined {
  if (text.trim() === '') return isRequired ? '' : undefined;
  const prefersText =
    kinds.includes('array') && kinds.includes('string') && (old === undefined || typeof old === 'string');
  if (prefersText) return text;
  if (kinds.includes('boolean') && /^(true|false)$/.test(text)) return text === 'true';
  const takesNumber = kinds.includes('number') || kinds.includes('integer');
  return takesNumber && /^\s*-?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : text;
}

/** The control for one key of a block, chosen from what its schema takes. */
export function KeyField({ info, value, onChange, explains = false }: Props): ReactNode {
  const id = useId();
  const { key, kinds, choices, description } = info;
  const label = LABELS[key] ?? inWords(key);
  const described = explains && description ? `${id}-note` : undefined;
  const note = described && <small id={described}>{description}</small>;

  if (kinds.join() === 'boolean') {
    return (
      <div className="field">
        <label className="tick">
          <input
            type="checkbox"
            aria-describedby={described}
            checked={value === true}
            onChange={({ target }) => onChange(target.checked || undefined)}
          />
          {label}
        </label>
        {note}
      </div>
    );
  }
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {choices.length > 0 ? (
        <select
          id={id}
          aria-describedby={described}
          value={textOf(value)}
          onChange={({ target }) => onChange(target.value || undefined)}
        >
          {[...new Set([...(info.isRequired ? [] : ['']), ...choices, textOf(value)])].map((choice) => (
            <option key={choice} value={choice}>
              {choice || 'As usual'}
            </option>
          ))}
        </select>
      ) : (
        <CommitInput
          id={id}
          aria-describedby={described}
          hasLines={key === 'text'}
          value={textOf(value)}
          onCommit={(text) => onChange(valueFrom(text, info, value))}
        />
      )}
      {note}
    </div>
  );
}
