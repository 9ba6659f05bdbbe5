export type { Backend, BackendTools, Migration } from './backend.ts';
export { RequestError } from './request-error.ts';
