import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { AddScreenDialog } from '../forms/screen-dialogs.tsx';
import { SEARCH_ID } from '../frame/shortcuts.ts';
import { Icon } from '../icon.tsx';
import { useSession, useSource } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { panelProps, Tabs } from '../ui/tabs.tsx';
import { COMMAND_KEY } from '../ui/words.ts';
import { fileGroups, journeyGroups, searchGroups } from './entries.ts';
import { EntryGroup } from './entry-group.tsx';

const TABS = [
  { id: 'journey' as const, title: 'Journey' },
  { id: 'files' as const, title: 'Files' },
];

/** The list is one stop for Tab. The arrows move within it, and from the search box into it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('[type="search"], .outline button')];
  const at = rows.findIndex((row) => row === event.target);
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (at === 0 && event.key === 'Enter') event.currentTarget.querySelector<HTMLElement>('.entry')?.click();
  if (at < 0 || !by) return;
  event.preventDefault();
  rows[at + by]?.focus();
}

export function Sidebar(): ReactNode {
  const session = useSession();
  const source = useSource();
  const texts = useSignal(session.files.texts);
  const [tab, setTab] = useState<'journey' | 'files'>('journey');
  const [query, setQuery] = useState('');
  const [isAdding, setAdding] = useState(false);
  const isSearch = query.trim() !== '';
  const groups = useMemo(() => {
    if (isSearch) return searchGroups(source, Object.keys(texts), query);
    return tab === 'journey' ? journeyGroups(source) : fileGroups(Object.keys(texts));
  }, [source, texts, tab, query, isSearch]);

  return (
    <nav className="sidebar" aria-label="Outline" onKeyDown={moveFocus}>
      <div className="pane-head">
        <Tabs
          name="Outline"
          tabs={TABS}
          chosen={tab}
          onChoose={(id) => {
            setTab(id);
            setQuery('');
          }}
        />
      </div>
      <input
        id={SEARCH_ID}
        type="search"
        aria-label="Find a screen, question or file"
        placeholder={`Find anything  (${COMMAND_KEY}K)`}
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <div className="outline" {...panelProps('Outline', tab)}>
        {groups.map((group, index) => (
          <EntryGroup key={`${isSearch ? 'search' : tab} ${group.title}`} group={group} isFirst={index === 0} />
        ))}
        {groups.length === 0 && <p className="muted">Nothing matches.</p>}
      </div>
      <div className="pane-foot">
        <button type="button" className="button quiet small" onClick={() => setAdding(true)}>
          <Icon name="add" /> Add a screen
        </button>
      </div>
      {isAdding && <AddScreenDialog onClose={() => setAdding(false)} />}
    </nav>
  );
}
