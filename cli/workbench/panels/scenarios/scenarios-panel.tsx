import { memo, type ReactNode, useState } from 'react';
import { useSignal } from '../../page/signal.ts';
import type { Progress, Run } from '../../probe/suite.ts';
import { Filter, matches, NotRunning, Pane } from '../parts.tsx';
import type { PanelProps } from '../tools.ts';
import { openRun } from '../travel.ts';
import './scenarios.css';

const countOf = ({ runs }: Progress, wanted: Run['state']): number =>
  runs.filter(({ state }) => state === wanted).length;

export function ScenariosBadge({ tools }: PanelProps): ReactNode {
  const progress = useSignal(tools.progress);
  if (!progress?.compiles || progress.runs.length === 0) return null;
  const [failed, waiting, total] = [countOf(progress, 'failed'), countOf(progress, 'waiting'), progress.runs.length];
  if (failed > 0) return <span className="badge bad">{failed} failed</span>;
  if (waiting > 0) return <span className="badge">{Math.floor(((total - waiting) * 100) / total)}%</span>;
  return <span className="badge good">{total} passed</span>;
}

function Failure({ tools, run }: PanelProps & { run: Run }): ReactNode {
  const { message = '', position, step } = run.failure ?? {};
  const [first, ...rest] = message.split('\n');
  return (
    <li className="scenarios-failure">
      <div>
        <strong>{run.title}</strong>
        <p>{first}</p>
        {rest.length > 0 && (
          <details>
            <summary>What the screen held</summary>
            <p>{rest.join(' ')}</p>
          </details>
        )}
        <code className="muted">
          {position?.file}:{position?.line}
        </code>
      </div>
      <button type="button" className="button" onClick={() => void openRun(tools, run).catch(tools.fail)}>
        {step === undefined ? 'Open the file' : `Open at step ${step + 1}`}
        <span className="visually-hidden"> of {run.title}</span>
      </button>
    </li>
  );
}

const Row = memo(function Row({ tools, ...run }: PanelProps & Run): ReactNode {
  return (
    <li>
      <button type="button" className="panel-row" onClick={() => void openRun(tools, run).catch(tools.fail)}>
        <span className={`panel-mark ${run.state === 'passed' ? 'yes' : ''}`} role="img" aria-label={run.state} />
        <span className="panel-name">{run.title}</span>
        <code className="muted">{run.file.replace('scenarios/', '')}</code>
      </button>
    </li>
  );
});

export function ScenariosPanel({ tools }: PanelProps): ReactNode {
  const progress = useSignal(tools.progress);
  const visit = useSignal(tools.workbench.preview.visit);
  const [filter, setFilter] = useState('');
  if (!progress) return visit ? <p className="empty">Reading the scenarios…</p> : <NotRunning />;
  if (!progress.compiles) return <p className="empty">The scenarios run again once the journey has no errors.</p>;
  if (progress.runs.length === 0)
    return <p className="empty">There are no scenarios yet. Click through the preview, then save it under Record.</p>;
  const waiting = countOf(progress, 'waiting');
  const total = progress.runs.length;
  const runs = progress.runs.filter(({ title, file }) => matches(filter, title, file));
  const tally = `${countOf(progress, 'passed')} passed, ${countOf(progress, 'failed')} failed`;
  return (
    <div className="panel">
      <div className="panel-bar">
        <strong>{waiting > 0 && `${tally}, ${waiting} to go`}</strong>
        <strong role="status">{waiting === 0 && tally}</strong>
        {waiting > 0 ? (
          <progress aria-label="Scenarios run" max={total} value={total - waiting} />
        ) : (
          <span className="muted">They run again at every save.</span>
        )}
        <Filter label="Find a scenario" value={filter} onChange={setFilter} />
      </div>
      <Pane label="Scenario runs">
        <ul className="panel-list">
          {runs.map((run) => run.failure && <Failure key={run.id} tools={tools} run={run} />)}
          {runs.map((run) => !run.failure && <Row key={run.id} tools={tools} {...run} />)}
        </ul>
        {runs.length === 0 && <p className="empty">No scenario matches.</p>}
      </Pane>
    </div>
  );
}
