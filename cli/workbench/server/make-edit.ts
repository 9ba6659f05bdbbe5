import type { Finding } from '../../../engine/compiler/finding.ts';
import { type Edit, planEdit } from '../edits/edit.ts';
import { Texts } from '../edits/texts.ts';
import type { Project } from './project.ts';
import { Refusal } from './refusal.ts';
import type { Written } from './writer.ts';

export interface EditResult extends Written {
  /** The errors that the edit would add. With any, nothing was written. */
  errors: Finding[];
  /** The files that it changed. */
  files: string[];
  /** What the user should know about it. */
  notes: string[];
}

interface Request {
  edit: Edit;
  label: string;
  /** Of the folder, as the form showed it. */
  revision: number;
  despiteErrors?: boolean;
}

/** Makes a form's edit to the saved files, unless it would break them. */
export function makeEdit(project: Project, { edit, label, revision, despiteErrors = false }: Request): EditResult {
  project.refresh();
  if (revision !== project.revision) {
    throw new Refusal('The journey changed on disk just now, so nothing was written. Check it and try again.', 409);
  }
  const { files, entries } = project.snapshot;
  const texts = new Texts({ ...files, read: (file) => entries.get(file)?.content?.text ?? files.read(file) });
  const notes = planEdit(texts, edit);
  const changed = texts.changes();

  const known = new Set(project.errors().map(({ message }) => message));
  const isNew = ({ severity, message }: Finding): boolean => severity === 'error' && !known.has(message);
  const errors = despiteErrors ? [] : project.examine(texts.files, changed).findings.filter(isNew);
  if (errors.length > 0) return { conflicts: [], errors, files: [], notes: [] };

  const changes = Array.from(changed, ([file, text]) => ({
    file,
    text,
    base: project.hashOf(file),
    like: texts.originOf(file),
  }));
  return { ...project.write(label, changes), errors, files: [...changed.keys()], notes };
}
