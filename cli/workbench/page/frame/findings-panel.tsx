import { type ReactNode, useState } from 'react';
import type { Finding } from '../../../../engine/compiler/finding.ts';
import type { Panel } from '../contract.ts';
import { Icon } from '../icon.tsx';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { counted } from '../ui/words.ts';

const PAGE = 100;

export function Fixes({ finding }: { finding: Finding }): ReactNode {
  const session = useSession();
  const { texts } = useSignal(session.findings.report);
  return finding.fixes?.map((fix) => (
    <button
      key={fix.title}
      type="button"
      className="button small"
      onClick={() => void session.attempt(() => session.findings.fix(fix, texts))}
    >
      {fix.title}
    </button>
  ));
}

function useIsChecking(): boolean {
  const { findings, files } = useSession();
  return useSignal(findings.report).texts !== useSignal(files.texts);
}

function View(): ReactNode {
  const session = useSession();
  const { findings } = useSignal(session.findings.report);
  const { backendFault } = useSignal(session.folder);
  const isChecking = useIsChecking();
  const [shown, setShown] = useState(PAGE);
  const sorted = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));

  if (findings.length === 0 && backendFault === null) {
    return (
      <p className="empty" data-tone={isChecking ? undefined : 'good'}>
        {isChecking ? <span className="spinner" /> : <Icon name="check" />}
        {isChecking ? 'Checking the journey…' : 'No faults found.'}
      </p>
    );
  }
  return (
    <ul className="findings">
      {backendFault !== null && <li className="callout bad">The backend did not start. {backendFault}</li>}
      {sorted.slice(0, shown).map((finding, index) => (
        <li key={index}>
          <button type="button" className="finding" onClick={() => session.open(finding)}>
            <Icon name={finding.severity} />
            <span className="visually-hidden">{finding.severity}: </span>
            <span className="finding-message">{finding.message}</span>
            <span className="finding-place">
              {finding.file}:{finding.line} · {finding.rule}
            </span>
          </button>
          <Fixes finding={finding} />
        </li>
      ))}
      {sorted.length > shown && (
        <li>
          <button type="button" className="button quiet" onClick={() => setShown(shown + PAGE)}>
            Show more of the other {sorted.length - shown}
          </button>
        </li>
      )}
    </ul>
  );
}

function Badge(): ReactNode {
  const { findings } = useSignal(useSession().findings.report);
  const isChecking = useIsChecking();
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const warnings = findings.length - errors;
  return (
    <>
      {errors > 0 && <span className="badge bad">{counted(errors, 'error')}</span>}
      {warnings > 0 && <span className="badge warn">{counted(warnings, 'warning')}</span>}
      {isChecking ? <span className="spinner" /> : findings.length === 0 && <Icon name="check" />}
    </>
  );
}

export const FINDINGS_PANEL: Panel = { id: 'findings', title: 'Findings', View, Badge };
