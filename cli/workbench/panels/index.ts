import { type ComponentType, createElement } from 'react';
import type { Panel, Workbench } from '../page/contract.ts';
import { MapPanel } from './map/map-panel.tsx';
import './panels.css';
import { RecordPanel } from './record/record-panel.tsx';
import { ScenariosBadge, ScenariosPanel } from './scenarios/scenarios-panel.tsx';
import { type PanelProps, Tools } from './tools.ts';
import { goToScreen } from './travel.ts';
import { TryBadge, TryPanel } from './try/try-panel.tsx';
import { WhyPanel } from './why/why-panel.tsx';

/** The dock's tabs after Findings, in order. Called once, when the folder has been read and before the preview starts. */
export function createPanels(workbench: Workbench): Panel[] {
  const tools = new Tools(workbench);
  workbench.goTo = (step) => goToScreen(tools, step);
  const bound = (View: ComponentType<PanelProps>) => () => createElement(View, { tools });
  return [
    { id: 'map', title: 'Map', View: bound(MapPanel) },
    { id: 'why', title: 'Ask why', View: bound(WhyPanel) },
    { id: 'try', title: 'Try', View: bound(TryPanel), Badge: bound(TryBadge) },
    { id: 'record', title: 'Record', View: bound(RecordPanel) },
    { id: 'scenarios', title: 'Scenarios', View: bound(ScenariosPanel), Badge: bound(ScenariosBadge) },
  ];
}
