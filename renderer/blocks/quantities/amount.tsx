import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTexts } from '../../texts.ts';

interface Props {
  id: string;
  label: string;
  describedBy: string | undefined;
  quantity: number;
  max: number;
  isFaulty: boolean;
  onChange: (next: (quantity: number) => number) => void;
}

const KEY_STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** A whole number between a minus and a plus. */
export function Amount({ id, label, describedBy, quantity, max, isFaulty, onChange }: Props): ReactNode {
  const texts = useTexts();
  // A box that was emptied counts as 0, but must stay empty for the next digit.
  const [isEmptied, setIsEmptied] = useState(false);
  const [wasPressed, setWasPressed] = useState(false);

  function type(text: string): void {
    if (!/^\d*$/.test(text)) return;
    setIsEmptied(text === '');
    onChange(() => Number(text));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onChange((now) => now + step);
  }

  const stepButton = (step: number, name: string, isAtLimit: boolean): ReactNode => (
    <button
      type="button"
      aria-label={name}
      aria-disabled={isAtLimit || undefined}
      onClick={() => {
        setWasPressed(true);
        onChange((now) => now + step);
      }}
      onBlur={() => setWasPressed(false)}
    >
      {step > 0 ? '+' : '−'}
    </button>
  );

  return (
    <div className="journey-amount">
      {stepButton(-1, texts.oneFewer(label), quantity <= 0)}
      <input
        id={id}
        type="text"
        role="spinbutton"
        inputMode="numeric"
        autoComplete="off"
        value={isEmptied && quantity === 0 ? '' : quantity}
        aria-valuemin={0}
        aria-valuemax={max}
        aria-valuenow={quantity}
        aria-describedby={describedBy}
        aria-invalid={isFaulty || undefined}
        onChange={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setIsEmptied(false)}
      />
      {stepButton(1, texts.oneMore(label), quantity >= max)}
      <span className="journey-hidden" aria-live="polite">
        {wasPressed && `${label}: ${quantity}`}
      </span>
    </div>
  );
}
