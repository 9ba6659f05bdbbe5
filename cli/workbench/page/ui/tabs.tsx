import type { KeyboardEvent, ReactNode } from 'react';

interface Props<Id extends string> {
  /** Names the list, and the panel that goes with it. */
  name: string;
  tabs: { id: Id; title: ReactNode }[];
  chosen: Id;
  onChoose: (id: Id) => void;
}

const idOf = (name: string, part: string): string => `${name}-${part}`.replace(/\s/g, '-');

export const panelProps = (name: string, chosen: string): Record<string, string> => ({
  id: idOf(name, 'panel'),
  role: 'tabpanel',
  'aria-labelledby': idOf(name, chosen),
});

export function Tabs<Id extends string>({ name, tabs, chosen, onChoose }: Props<Id>): ReactNode {
  function onKeyDown(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === chosen);
    const index = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : tabs.at(index);
    if (!next) return;
    event.preventDefault();
    onChoose(next.id);
    document.getElementById(idOf(name, next.id))?.focus();
  }
  return (
    <div className="tabs" role="tablist" aria-label={name} onKeyDown={onKeyDown}>
      {tabs.map(({ id, title }) => (
        <button
          key={id}
          id={idOf(name, id)}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          aria-controls={idOf(name, 'panel')}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChoose(id)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
