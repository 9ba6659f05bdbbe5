export { isSame, type Json, type JsonObject } from '../expression/json.ts';
export type { HttpOutcome, HttpRequest, PageEffect, VisitorEvent } from './events.ts';
export type { Cancel, ChatWidget, Ports, Visit, VisitOptions } from './ports.ts';
export type { CompiledJourney, Dialog, Form, Program, Screen, Validator } from './program/program.ts';
export type * from './view/types.ts';
export { encodeBody } from './act/request.ts';
export { applyMask } from './fields/mask.ts';
export { startVisit } from './visit.ts';
