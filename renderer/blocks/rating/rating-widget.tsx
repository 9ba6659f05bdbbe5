import type { WidgetProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { RATING_WORDS } from '../../../engine/runtime/language/words/scales.ts';
import { useField } from '../../form/field-context.ts';
import { partId } from '../../form/ids.ts';
import { useWords } from '../../texts.ts';
import { RadioWidget } from '../radio/radio-widget.tsx';

/** Radio buttons, drawn as a scale if they are a rating. */
export function ScaleWidget(props: WidgetProps): ReactNode {
  const { id, onChange } = props;
  const { scale, options, optional, error, label } = useField('radio');
  const words = useWords(RATING_WORDS);
  if (!scale) return <RadioWidget {...props} />;
  const { look, minLabel, maxLabel } = scale;
  const chosen = options.findIndex(({ selected }) => selected);
  const meanings = new Map([
    [0, minLabel],
    [options.length - 1, maxLabel],
  ]);

  function clear(): void {
    // Focused while it is still checked, the first option would not be its group's only stop for Tab.
    flushSync(() => onChange(null));
    document.getElementById(partId(id, 0))?.focus();
  }

  return (
    <div className="journey-rating" data-look={look}>
      <div className="journey-scale">
        {options.map((option, index) => (
          <div key={index}>
            <input
              id={partId(id, index)}
              type="radio"
              name={id}
              value={option.label}
              checked={option.selected}
              aria-invalid={error !== null || undefined}
              onChange={() => onChange(option.value)}
            />
            <label htmlFor={partId(id, index)} data-lit={index <= chosen || undefined}>
              {look === 'stars' && <Star isNone={Number(option.value) < 1} />}
              {option.label}
              <span className="journey-hidden">
                {look === 'stars' && ` ${words.stars(Number(option.value))}`}
                {meanings.get(index) && `, ${meanings.get(index) ?? ''}`}
              </span>
            </label>
          </div>
        ))}
      </div>
      {(minLabel ?? maxLabel) !== null && (
        <p className="journey-scale-ends journey-hint" aria-hidden>
          <span>{minLabel}</span>
          <span>{maxLabel}</span>
        </p>
      )}
      {optional && chosen >= 0 && (
        <button
          id={partId(id, 'clear')}
          type="button"
          className="journey-button journey-clear"
          data-look="link"
          onClick={clear}
        >
          {words.clear}
          <span className="journey-hidden"> {label}</span>
        </button>
      )}
    </div>
  );
}

/** No stars at all is drawn as a struck-out ring, so that the stars that are lit add up to the answer. */
function Star({ isNone }: { isNone: boolean }): ReactNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden data-none={isNone || undefined}>
      <path
        d={
          isNone
            ? 'M6.3 17.7A8 8 0 1 1 17.7 6.3A8 8 0 1 1 6.3 17.7L17.7 6.3'
            : 'M12 2.5l2.9 6.2 6.7.9-4.9 4.7 1.2 6.7-5.9-3.3-5.9 3.3 1.2-6.7-4.9-4.7 6.7-.9z'
        }
      />
    </svg>
  );
}
