export { type Flow, type FlowEdge, type FlowNode, flowOf } from './flow.ts';
export { type Layout, layOut } from './layout.ts';
export { toMermaid } from './mermaid.ts';
export { toSvg } from './svg.ts';
