// Plain functions over a journey's files. They use no Node API and know nothing of the protocol.
export { complete, type Completion } from './complete.ts';
export { definitions, hover, type Hover } from './explain.ts';
export { kindOf, type Location } from './layout.ts';
export { overlaid, textOf } from './texts.ts';
