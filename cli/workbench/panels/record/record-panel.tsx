import { type ReactNode, type SubmitEvent, useEffect, useId, useState } from 'react';
import { happeningsIn } from '../../../../engine/explain/history.ts';
import { record, type Recording } from '../../../../engine/explain/record/record.ts';
import { useSignal } from '../../page/signal.ts';
import { counted } from '../../page/ui/words.ts';
import type { PreviewVisit } from '../../preview/contract.ts';
import { NotRunning, Pane } from '../parts.tsx';
import type { PanelProps, Tools } from '../tools.ts';
import './record.css';
import { fileFor, textOf } from './scenario-file.ts';
import { stepInWords } from './step-words.ts';

/** Writing a visit down plays it again, so that waits for a pause in the clicking. */
const PAUSE_MS = 700;

function useRecording({ workbench, fail }: Tools, visit: PreviewVisit): Recording | null {
  const [recording, setRecording] = useState<Recording | null>(null);
  const { moments } = visit;
  const latest = moments[happeningsIn(moments).at(-1)?.position ?? 0];
  const isFirst = recording === null;
  const [written, setWritten] = useState<unknown>();
  useEffect(() => {
    if (written === latest) return;
    const timer = setTimeout(
      () => {
        const now = workbench.preview.visit.get();
        setWritten(latest);
        try {
          if (now) setRecording(record(now.journey, now.moments));
        } catch (error) {
          fail(error);
        }
      },
      isFirst ? 0 : PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [workbench, fail, latest, written, isFirst]);
  return recording;
}

function Steps({ scenario }: Recording): ReactNode {
  const calls = Object.keys(scenario.replies ?? {});
  return (
    <>
      <h3>
        {counted(scenario.steps.length, 'step')}
        {calls.length > 0 && `, and the replies to ${counted(calls.length, 'call')}`}
      </h3>
      <ol className="record-steps">
        {scenario.steps.map(stepInWords).map(([verb, lines], index) => (
          <li key={index} data-verb={verb}>
            <strong>{verb}</strong>
            <span>{lines.join('\n')}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Saved({ tools }: PanelProps): ReactNode {
  const file = useSignal(tools.recorded);
  const { files } = useSignal(tools.workbench.folder);
  const run = useSignal(tools.progress)?.runs.find((each) => each.file === file);
  if (file === null || !(file in files)) return null;
  const [tone, verdict] = { passed: ['good', 'Passes'], failed: ['bad', 'Fails'], waiting: ['', 'Running'] }[
    run?.state ?? 'waiting'
  ];
  return (
    <>
      <span className={`badge ${tone ?? ''}`}>{verdict}</span> Saved as{' '}
      <button type="button" className="panel-link" onClick={() => tools.workbench.open({ file })}>
        {file}
      </button>
    </>
  );
}

function Recorder({ tools, visit }: PanelProps & { visit: PreviewVisit }): ReactNode {
  const { folder, preview, write } = tools.workbench;
  const title = useSignal(tools.title);
  const recording = useRecording(tools, visit);
  const [isUntitled, setIsUntitled] = useState(false);
  const id = useId();

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setIsUntitled(title.trim() === '');
    if (title.trim() === '') return document.getElementById(id)?.focus();
    const { journey, moments } = preview.visit.get() ?? visit;
    const { files } = folder.get();
    const file = fileFor(title, files);
    const text = textOf({ title: title.trim(), ...record(journey, moments).scenario }, files);
    if (!(await write(`Record “${title.trim()}”`, [{ file, text, base: null }]))) return;
    tools.title.set('');
    tools.recorded.set(file);
  }

  return (
    <div className="panel-columns">
      <Pane label="Save the visit" className="record-form">
        <form onSubmit={(event) => void save(event).catch(tools.fail)}>
          <label htmlFor={id}>Title</label>
          <input
            id={id}
            type="text"
            value={title}
            placeholder="What this visit shows"
            aria-invalid={isUntitled}
            aria-describedby={`${id}-note`}
            onChange={(event) => tools.title.set(event.target.value)}
          />
          <p id={`${id}-note`} className={isUntitled ? 'record-fault' : 'muted'}>
            {isUntitled
              ? 'Enter a title.'
              : 'Sensitive answers are replaced with made-up ones. The rest are saved as typed.'}
          </p>
          <div className="record-actions">
            <button type="submit" className="button primary">
              Save scenario
            </button>
            <button
              type="button"
              className="button"
              onClick={() => preview.restart({ locale: preview.visit.get()?.state.visit.locale })}
            >
              Start afresh
            </button>
          </div>
        </form>
        <p role="status">
          <Saved tools={tools} />
        </p>
      </Pane>
      <Pane label="Recorded steps" className="record-script">
        {recording?.caveat && <p className="record-caveat">{recording.caveat}</p>}
        {recording ? <Steps {...recording} /> : <p className="empty">Writing the visit down…</p>}
      </Pane>
    </div>
  );
}

export function RecordPanel({ tools }: PanelProps): ReactNode {
  const visit = useSignal(tools.workbench.preview.visit);
  return <div className="panel">{visit ? <Recorder tools={tools} visit={visit} /> : <NotRunning />}</div>;
}
