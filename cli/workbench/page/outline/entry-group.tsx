import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { isSamePath, MAIN, startsWith } from '../../edits/places.ts';
import { Icon } from '../icon.tsx';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import type { Entry, Group } from './entries.ts';

export function EntryGroup({
  group: { title, entries, startsOpen },
  isFirst,
}: {
  group: Group;
  isFirst: boolean;
}): ReactNode {
  const { navigation, findings, files, preview } = useSession();
  const file = useSignal(navigation.file);
  const selection = useSignal(navigation.selection);
  const report = useSignal(findings.report);
  const drafts = useSignal(files.drafts);
  const onShow = useSyncExternalStore(preview.visit.subscribe, () => preview.visit.get()?.state.screen);
  const current = entries.findLast((entry) =>
    entry.path ? selection && startsWith(selection, entry.path) : entry.file === file,
  );
  const currentName = current && [current.file, ...(current.path ?? [])].join('/');
  const [isOpen, setOpen] = useState(startsOpen || current !== undefined);
  const currentRow = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (currentName === undefined) return;
    setOpen(true);
    requestAnimationFrame(() => currentRow.current?.scrollIntoView({ block: 'nearest' }));
  }, [currentName]);

  const standsForFile = ({ file: own, path }: Entry): boolean => !path || (own !== MAIN && path.length <= 2);
  function severityOf(some: Entry[]): 'error' | 'warning' | undefined {
    const names = new Set(some.filter(standsForFile).map((entry) => entry.file));
    return report.findings.flatMap((finding) => (names.has(finding.file) ? [finding.severity] : [])).sort()[0];
  }

  return (
    <div className="entry-group">
      <button
        type="button"
        className="group-title"
        aria-expanded={isOpen}
        tabIndex={isFirst ? 0 : -1}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name={isOpen ? 'collapse' : 'expand'} />
        <span>{title}</span>
        {!isOpen && <Mark severity={severityOf(entries)} />}
        <span className="count">{entries.length}</span>
      </button>
      {isOpen && (
        <ul>
          {entries.map((entry) => (
            <li key={[entry.file, ...(entry.path ?? [])].join('/')}>
              <button
                type="button"
                className="entry"
                ref={entry === current ? currentRow : undefined}
                aria-current={entry === current}
                tabIndex={entry === current ? 0 : -1}
                onClick={() => (entry.path ? navigation.select(entry.path) : navigation.openFile(entry.file))}
              >
                <Icon name={entry.icon} />
                <span className="entry-text">
                  <span>{entry.title}</span> {entry.detail && <small>{entry.detail}</small>}
                </span>
                {standsForFile(entry) && drafts.get(entry.file)?.isUnsaved && (
                  <span className="dot warn" role="img" aria-label="not saved" title="Not saved" />
                )}
                <Mark severity={severityOf([entry])} />
                {entry.path && isSamePath(entry.path, ['screens', onShow ?? '']) && (
                  <span className="dot good" role="img" aria-label="in the preview" title="In the preview" />
                )}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Mark({ severity }: { severity: 'error' | 'warning' | undefined }): ReactNode {
  return (
    severity && (
      <span role="img" aria-label={`has ${severity}s`}>
        <Icon name={severity} />
      </span>
    )
  );
}
