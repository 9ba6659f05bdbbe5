import { type ReactNode, useEffect, useState } from 'react';
import { pathOf } from '../../../../engine/explain/branches.ts';
import type { Topic } from '../../../../engine/explain/why/reason.ts';
import type { Flow, FlowEdge } from '../../../../engine/graph/index.ts';
import { ask } from '../../page/ask.ts';
import { useSignal } from '../../page/signal.ts';
import { counted } from '../../page/ui/words.ts';
import type { Diagram } from '../../probe/routes.ts';
import type { Progress } from '../../probe/suite.ts';
import { NotRunning, Pane } from '../parts.tsx';
import { useSeen } from '../seen.ts';
import type { PanelProps, Tools } from '../tools.ts';
import { goToScreen } from '../travel.ts';
import { Drawing } from './drawing.tsx';
import './map.css';

function useDiagram({ workbench, fail }: Tools): Diagram | null {
  const { id } = useSignal(workbench.build);
  const [diagram, setDiagram] = useState<Diagram | null>(null);
  useEffect(() => {
    let isWanted = true;
    ask('diagram', {}).then((latest) => isWanted && setDiagram(latest), fail);
    return () => void (isWanted = false);
  }, [id, fail]);
  return diagram;
}

function branchOf(id: string): Topic {
  const [, screen = null, row] = /^(?:start|next:(.+)):(\d+)$/.exec(id) ?? [];
  return { kind: 'branch', screen, row: Number(row) };
}

function uncoveredIn({ nodes, edges }: Flow, covered: Progress['covered']): Set<string> {
  if (!covered) return new Set();
  const screens = nodes.filter(
    ({ screen, dialog }) => !covered.screens.includes(screen?.id ?? dialog ?? '') && (screen ?? dialog),
  );
  const branches = edges.filter(({ id, kind }) => kind === 'route' && !covered.branches.includes(id));
  return new Set([...screens, ...branches].map(({ id }) => id));
}

const stepOf = (node: string): string => node.replace(/^(screen|dialog):/, '');

function branchInWords({ from, to, caption, condition, isDefault }: FlowEdge): [string, string] {
  const destination = to.startsWith('stay:') ? 'stays' : stepOf(to).replace(/^leave:/, 'leaves for ');
  return [`${stepOf(from)} → ${destination}`, caption ?? condition ?? (isDefault ? 'otherwise' : '')];
}

function Uncovered({
  flow,
  uncovered,
  onChoose,
}: {
  flow: Flow;
  uncovered: ReadonlySet<string>;
  onChoose: (id: string) => void;
}): ReactNode {
  const rows = [
    ...flow.nodes.map(({ id, title }) => ({ id, words: [stepOf(id), title] })),
    ...flow.edges.map((edge) => ({ id: edge.id, words: branchInWords(edge) })),
  ].filter(({ id }) => uncovered.has(id));
  return (
    <Pane label="Not covered" className="map-gaps">
      <h3>No scenario reaches</h3>
      <ul className="panel-list">
        {rows.map(({ id, words: [name, detail] }) => (
          <li key={id}>
            <button type="button" className="panel-row" onClick={() => onChoose(id)}>
              <span>{name}</span> <span className="muted">{detail}</span>
            </button>
          </li>
        ))}
      </ul>
    </Pane>
  );
}

export function MapPanel({ tools }: PanelProps): ReactNode {
  const seen = useSeen(tools.workbench.preview);
  const diagram = useDiagram(tools);
  const progress = useSignal(tools.progress);
  const [heading, setHeading] = useState<string>();
  if (!seen) return <NotRunning />;
  if (!diagram) return <p className="empty">Drawing the map…</p>;
  const { screen, dialogs } = seen.world.store.state;
  const dialog = dialogs
    .map((id) => `dialog:${id}`)
    .findLast((id) => diagram.flow.nodes.some((node) => node.id === id));
  const covered = progress?.compiles ? progress.covered : undefined;
  const uncovered = uncoveredIn(diagram.flow, covered);

  function choose(id: string): void {
    if (id === stepOf(id)) return tools.askWhy(branchOf(id));
    if (heading !== undefined) return;
    setHeading(stepOf(id));
    goToScreen(tools, stepOf(id))
      .catch(tools.fail)
      .finally(() => setHeading(undefined));
  }
  const coverage =
    uncovered.size === 0 ? 'Scenarios cover every branch' : `${counted(uncovered.size, 'gap')} in the scenarios`;
  return (
    <div className="map">
      <Drawing
        diagram={diagram}
        marks={{ onShow: dialog ?? `screen:${screen}`, lit: pathOf(seen.world), uncovered }}
        onChoose={choose}
      >
        <span className="muted" role="status">
          {heading === undefined ? 'Choose a screen to go there.' : `Finding a way to ${heading}…`}
        </span>
        <span className="map-key panel-end">Current path</span>
        <span className={uncovered.size > 0 ? 'map-key map-uncovered' : 'muted'}>
          {covered ? coverage : 'Waiting for the scenarios'}
        </span>
      </Drawing>
      {uncovered.size > 0 && <Uncovered flow={diagram.flow} uncovered={uncovered} onChoose={choose} />}
    </div>
  );
}
