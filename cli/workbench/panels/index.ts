import type { Panel, Workbench } from '../page/contract.ts';

/** The dock's tabs after Findings, in order. Called once, when the folder has been read and before the preview starts. */
export const createPanels: (workbench: Workbench) => Panel[] = () => [];
