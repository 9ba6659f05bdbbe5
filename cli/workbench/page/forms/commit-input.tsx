import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';

interface Props extends Pick<
  ComponentProps<'textarea'>,
  'id' | 'required' | 'className' | 'placeholder' | 'aria-label' | 'aria-describedby'
> {
  value: string;
  onCommit: (text: string) => void;
  /** Whether Enter adds a line. Otherwise it commits. */
  hasLines?: boolean;
}

/** A box that grows with its text, and reports it once the user has finished with it: on Enter, Save or leaving. */
export function CommitInput({ value, onCommit, hasLines = false, ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const box = useRef<HTMLTextAreaElement>(null);

  function commit(): void {
    setTyped(null);
    if (typed !== null && typed !== value) onCommit(typed);
  }

  useEffect(() => {
    const element = box.current;
    element?.addEventListener('commit', commit);
    return () => element?.removeEventListener('commit', commit);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !hasLines && !event.nativeEvent.isComposing) commit();
    else if (event.key === 'Escape' && typed !== null) setTyped(null);
    else return;
    event.preventDefault();
  }

  return (
    <textarea
      {...rest}
      ref={box}
      rows={1}
      spellCheck={!rest.className?.includes('mono')}
      data-changed={typed !== null}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={onKeyDown}
    />
  );
}
