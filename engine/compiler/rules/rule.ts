import type { Finding } from '../finding.ts';
import type { Model } from '../model/model.ts';
import type { At } from '../model/scope.ts';

export type Report = (at: At, message: string) => void;

export interface Rule {
  id: string;
  description: string;
  severity: Finding['severity'];
  /** Absent when all of the rule's faults come to light while the journey is read or resolved. */
  check?: (model: Model, report: Report) => void;
}
