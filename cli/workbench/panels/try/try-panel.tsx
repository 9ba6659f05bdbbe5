import { type ReactNode, useId, useState } from 'react';
import { worldAt } from '../../../../engine/explain/moment.ts';
import { callsIn } from '../../../../engine/scenario/calls.ts';
import { ask } from '../../page/ask.ts';
import { useSignal } from '../../page/signal.ts';
import { counted } from '../../page/ui/words.ts';
import type { PreviewVisit } from '../../preview/contract.ts';
import { Filter, matches, NotRunning, Pane } from '../parts.tsx';
import type { PanelProps, Tools } from '../tools.ts';
import { SettingsList, SHORT_LIST } from './settings-list.tsx';
import { settingsIn } from './settings.ts';
import { EVERY_CALL, type MishapName, MISHAPS, UPLOADS } from './trials.ts';
import './try.css';

const REAL = 'real';

function useChanges({ trials, workbench }: Tools): number {
  const config = useSignal(workbench.preview.visit)?.config ?? {};
  return settingsIn(config).length + useSignal(trials.mishaps).size + Number(useSignal(trials.script) !== null);
}

export function TryBadge({ tools }: PanelProps): ReactNode {
  const changes = useChanges(tools);
  return changes > 0 && <span className="badge warn">{changes} on</span>;
}

function Replies({ tools }: PanelProps): ReactNode {
  const { script } = tools.trials;
  const chosen = useSignal(script);
  const runs = useSignal(tools.progress)?.runs ?? [];
  const id = useId();

  function choose(run: string): void {
    if (run === REAL) return script.set(null);
    ask('scenario', { id: run }).then(({ title, replies = {} }) => script.set({ id: run, title, replies }), tools.fail);
  }
  return (
    <>
      <label htmlFor={id}>Replies come from</label>
      <select
        id={id}
        className="try-replies"
        value={chosen?.id ?? REAL}
        onChange={(event) => choose(event.target.value)}
      >
        <option value={REAL}>The real back end</option>
        {chosen && !runs.some((run) => run.id === chosen.id) && <option value={chosen.id}>{chosen.title}</option>}
        <optgroup label="A scenario">
          {runs.map((run) => (
            <option key={run.id} value={run.id}>
              {run.title}
            </option>
          ))}
        </optgroup>
      </select>
    </>
  );
}

function CallRow({ tools, name }: PanelProps & { name: string }): ReactNode {
  const mishap = useSignal(tools.trials.mishaps).get(name);
  const id = useId();
  return (
    <li className="try-row" data-changed={mishap !== undefined}>
      <label htmlFor={id}>{name === EVERY_CALL ? <strong>Every call</strong> : name}</label>
      <select
        id={id}
        value={mishap ?? ''}
        onChange={({ target: { value } }) => tools.trials.spoil(name, value === '' ? undefined : (value as MishapName))}
      >
        <option value="">As usual</option>
        {Object.entries(MISHAPS).map(([value, { label }]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </li>
  );
}

function CallsList({ tools, visit }: PanelProps & { visit: PreviewVisit }): ReactNode {
  const [filter, setFilter] = useState('');
  const { program, outline } = worldAt(visit, visit.state);
  const names = [...new Set(callsIn(program).map(({ call }) => call.name))].sort();
  if ([...outline.blocks.values()].some(({ block }) => block.type === 'file')) names.push(UPLOADS);
  const listed =
    filter === '' && names.length > 1 ? [EVERY_CALL, ...names] : names.filter((name) => matches(filter, name));
  return (
    <>
      <div className="try-heading">
        <h3>Slow and failing calls</h3>
        {names.length > SHORT_LIST && <Filter label="Find a call" value={filter} onChange={setFilter} />}
      </div>
      {names.length === 0 && <p className="muted">This journey makes no calls.</p>}
      <ul className="panel-list">
        {listed.map((name) => (
          <CallRow key={name} tools={tools} name={name} />
        ))}
      </ul>
    </>
  );
}

export function TryPanel({ tools }: PanelProps): ReactNode {
  const visit = useSignal(tools.workbench.preview.visit);
  const changes = useChanges(tools);
  if (!visit) return <NotRunning />;
  return (
    <div className="panel">
      <div className="panel-bar">
        <Replies tools={tools} />
        <span className="muted panel-end">Nothing here changes a file.</span>
        <button type="button" className="button" disabled={changes === 0} onClick={() => tools.trials.reset()}>
          {changes === 0 ? 'Reset' : `Reset ${counted(changes, 'change')}`}
        </button>
      </div>
      <div className="panel-columns try-columns">
        <Pane label="Settings">
          <SettingsList tools={tools} visit={visit} />
        </Pane>
        <Pane label="Calls">
          <CallsList tools={tools} visit={visit} />
        </Pane>
      </div>
    </div>
  );
}
