import type { Program } from '../../runtime/program/program.ts';
import type { Model } from '../model/model.ts';

export function compileMigrations(_model: Model): Pick<Program, 'migrations'> {
  return {};
}
