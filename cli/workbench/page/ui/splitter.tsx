import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';

const STEP = 24;

interface Props {
  label: string;
  /** Which way it is dragged. The pane that it sizes lies after it. */
  axis: 'x' | 'y';
  size: number;
  min: number;
  max: number;
  onSize: (size: number) => void;
}

export function Splitter({ label, axis, size, min, max, onSize }: Props): ReactNode {
  const resize = (by: number): void => onSize(Math.round(Math.max(min, Math.min(max, size + by))));

  function onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, top } = currentTarget.getBoundingClientRect();
    resize(axis === 'x' ? left - clientX : top - clientY);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    const by = { ArrowLeft: STEP, ArrowUp: STEP, ArrowRight: -STEP, ArrowDown: -STEP }[key];
    if (by) resize(by);
  }

  return (
    <div
      className="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={axis === 'x' ? 'vertical' : 'horizontal'}
      aria-valuenow={size}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
