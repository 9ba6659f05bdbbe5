import type { FlowNode } from './flow.ts';

export const INK = '#161c28';
export const MUTED = '#535d6f';
export const CODE = '#1f3f9e';
export const PAPER = '#ffffff';
export const LABEL = '#f1f4f9';
export const LINES = { route: '#3d4759', jump: '#8590a3' };
export const TRAFFIC = { route: '#5b7fdb', jump: '#a58ad6' };

/** `accent` is dark enough for text on `fill`. */
export const NODES: Record<FlowNode['kind'] | 'trip', { fill: string; stroke: string; accent: string }> = {
  start: { fill: '#101a33', stroke: '#101a33', accent: PAPER },
  restart: { fill: PAPER, stroke: '#7b8598', accent: MUTED },
  screen: { fill: PAPER, stroke: '#5272c4', accent: CODE },
  final: { fill: '#e9f7ee', stroke: '#146c3c', accent: '#146c3c' },
  result: { fill: '#e8f4fa', stroke: '#15688c', accent: '#12597a' },
  trip: { fill: '#f6f1fd', stroke: '#7446b8', accent: '#6537a8' },
  dialog: { fill: '#fdf2f7', stroke: '#a83a70', accent: '#922c5e' },
  shell: { fill: '#eef1f6', stroke: '#3d4759', accent: '#3d4759' },
  leave: { fill: '#f6f7f9', stroke: '#7b8598', accent: MUTED },
  stay: { fill: '#fff7e6', stroke: '#b57a14', accent: '#7d4e00' },
};

export const lookOf = ({ kind, openWhen }: FlowNode): keyof typeof NODES =>
  openWhen !== undefined && kind !== 'final' ? 'trip' : kind;
