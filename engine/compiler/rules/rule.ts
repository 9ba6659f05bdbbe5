import type { Finding } from '../finding.ts';
import type { Mend, Model } from '../model/model.ts';
import type { At } from '../model/scope.ts';

export type Report = (at: At, message: string, mends?: Mend[]) => void;

export interface Rule {
  id: string;
  description: string;
  severity: Finding['severity'];
  /**
   * Absent when all of the rule's faults come to light elsewhere, as when the journey is read or resolved. `isSound`
   * tells a warning that there is no error, so that every name is known and every way can be followed.
   */
  check?: (model: Model, report: Report, isSound: boolean) => void;
}
