import type { Finding, Path } from '../../../engine/compiler/finding.ts';
import type { Model } from '../../../engine/compiler/model/model.ts';
import type { Completion, Hover, Location } from '../../lsp/service/index.ts';
import { type BlockType, blockTypes } from '../edits/block-types.ts';
import { answersAt, type Readable, readablesAt } from '../edits/readables.ts';
import type { Renamed, Renaming } from '../edits/rename/rename.ts';
import { backendForLint } from './backend-words.ts';
import type { Project } from './project.ts';
import type { RealBackend } from './real-backend.ts';
import { Refusal } from './refusal.ts';
import type { Parcel } from './thread-jobs.ts';
import type { Thread } from './thread.ts';
import type { Change, Overwrite, Written } from './writer.ts';

interface Context {
  project: Project;
  threads: { lint: Thread; assist: Thread };
  backend: RealBackend;
  name: string;
}

export interface Folder {
  name: string;
  revision: number;
  files: Record<string, { text: string; hash: string }>;
  history: { undo: string | null; redo: string | null };
  backendFault: string | null;
}

/** The folder, without the text of any file that the page has already. */
export interface FolderNews extends Omit<Folder, 'files'> {
  files: Record<string, { text?: string; hash: string }>;
}

export interface BuildSummary {
  /** Of the last good build, or `null` if there has been none. */
  id: string | null;
  /** What stops the saved files from compiling. */
  errors: Finding[];
  blockPaths: Record<string, Path>;
}

/** By file: text that has not been saved. */
type Drafts = Record<string, string>;

interface Pointing {
  drafts: Drafts;
  file: string;
  offset: number;
}

export type EditingRoutes = {
  folder: (body: { known?: Record<string, string> }) => FolderNews;
  build: (body: object) => BuildSummary;
  lint: (body: { drafts: Drafts }) => Promise<Finding[]>;
  complete: (body: Pointing) => Promise<Completion[]>;
  hover: (body: Pointing) => Promise<Hover | undefined>;
  definitions: (body: Pointing) => Promise<Location[]>;
  /** `hashes` are of the files as they were written. */
  save: (body: { label: string; changes: Change[] }) => Written & { hashes: Record<string, string | null> };
  travel: (body: { way: string; overwrite?: Overwrite }) => Written;
  /** Writes nothing: it gives the changes to save. */
  rename: (body: Renaming) => Promise<Pick<Renamed, 'notes' | 'migration'> & { changes: Change[] }>;
  blockTypes: (body: object) => BlockType[];
  /** The full names of the answers that the block at a path asks for, those of its part included. */
  answersAt: (body: { path: Path }) => string[];
  readables: (body: { path: Path }) => Readable[];
};

export function editingRoutes({ project, threads, backend, name }: Context): EditingRoutes {
  const backendCode = backendForLint(project.root);
  /** Lint needs each file's bytes, to judge its encoding. Offsets count in the text as the page has it. */
  function parcelOf(drafts: Drafts, form: 'bytes' | 'text'): Parcel {
    const saved = Array.from(project.snapshot.entries, ([file, { content, size }]) => [file, content?.[form] ?? size]);
    return { ...(Object.fromEntries(saved) as Parcel), ...drafts };
  }
  function fromModel<Item>(read: (model: Model) => Item[]): Item[] {
    const model = project.examine().resolved?.model ?? project.build()?.model;
    return model ? read(model) : [];
  }
  return {
    folder({ known = {} }) {
      project.refresh();
      const files = [...project.snapshot.entries].flatMap(([file, { content }]) =>
        content
          ? [[file, { hash: content.hash, ...(known[file] !== content.hash && { text: content.text }) }] as const]
          : [],
      );
      const { revision, writer } = project;
      return {
        name,
        revision,
        files: Object.fromEntries(files),
        history: writer.labels(),
        backendFault: backend.fault,
      };
    },
    build() {
      const build = project.build();
      return { id: build?.id ?? null, errors: project.errors(), blockPaths: build?.blockPaths ?? {} };
    },
    lint: async ({ drafts }) => [
      ...project.snapshot.links.map(linkFinding),
      ...(await threads.lint.run('lint', { ...backendCode, ...parcelOf(drafts, 'bytes') })),
    ],
    complete: ({ drafts, file, offset }) => threads.assist.run('complete', parcelOf(drafts, 'text'), file, offset),
    hover: ({ drafts, file, offset }) => threads.assist.run('hover', parcelOf(drafts, 'text'), file, offset),
    definitions: ({ drafts, file, offset }) =>
      threads.assist.run('definitions', parcelOf(drafts, 'text'), file, offset),
    save({ label, changes }) {
      if (typeof label !== 'string' || !Array.isArray(changes) || !changes.every(isChange)) {
        throw new Refusal('A save needs a label, and changes that each have a file, a text and a base.');
      }
      const written = project.write(label, changes);
      return { ...written, hashes: Object.fromEntries(changes.map(({ file }) => [file, project.hashOf(file)])) };
    },
    travel: ({ way, overwrite }) => project.travel(way === 'redo' ? way : 'undo', overwrite),
    async rename(renaming) {
      project.refresh();
      const { entries } = project.snapshot;
      const { changes, ...rest } = await threads.assist.run('rename', parcelOf({}, 'text'), renaming);
      const baseOf = (file: string): string | null => entries.get(file)?.content?.hash ?? null;
      return { ...rest, changes: changes.map((change) => ({ ...change, base: baseOf(change.file) })) };
    },
    blockTypes,
    answersAt: ({ path }) => fromModel((model) => answersAt(model, path)),
    readables: ({ path }) => fromModel((model) => readablesAt(model, path)),
  };
}

function isChange(change: unknown): boolean {
  if (typeof change !== 'object' || change === null) return false;
  const { file, text, base }: Partial<Record<keyof Change, unknown>> = change;
  return typeof file === 'string' && [text, base].every((each) => each === null || typeof each === 'string');
}

function linkFinding(file: string): Finding {
  const message = 'This is a link, which the workbench does not follow. Put the file itself here to use it.';
  return { rule: 'file', severity: 'warning', message, file, line: 1, column: 1, length: 0 };
}
