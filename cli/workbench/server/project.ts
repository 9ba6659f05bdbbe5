import { createHash } from 'node:crypto';
import { type Compilation, examine } from '../../../engine/compiler/compile.ts';
import type { Finding, Path } from '../../../engine/compiler/finding.ts';
import type { Model } from '../../../engine/compiler/model/model.ts';
import type { JourneyFiles } from '../../../engine/compiler/source/index.ts';
import { withFunctions } from '../../custom-functions.ts';
import { blockPathsOf } from './block-paths.ts';
import { type Snapshot, takeSnapshot } from './snapshot.ts';
import { type Change, type Overwrite, Writer, type Written } from './writer.ts';

type Examined = ReturnType<typeof examine>;

/** A version of the journey that compiled. */
export interface Build extends Required<Omit<Compilation, 'findings'>> {
  /** Differs whenever a file that the program or its look comes from does. */
  id: string;
  model: Model;
  files: JourneyFiles;
  blockPaths: Record<string, Path>;
}

const HAS_NO_EFFECT = /^scenarios\/|\.md$/;
const REMEMBERED = 3;

/** The journey's folder as it changes: its files, its last good build, and the writer. */
export class Project {
  readonly root: string;
  /** Counts the changes to the folder, whoever made them. */
  revision = 1;
  snapshot: Snapshot;
  readonly writer: Writer;
  private lastGood: Build | undefined;
  private readonly examined = new Map<string, Examined>();
  private readonly listeners = new Set<() => void>();

  constructor(root: string) {
    this.root = root;
    this.snapshot = takeSnapshot(root);
    this.writer = new Writer(root);
  }

  /** Reads the folder again, and tells the listeners if it has changed. */
  refresh(): void {
    const snapshot = takeSnapshot(this.root, this.snapshot);
    if (snapshot === this.snapshot) return;
    this.snapshot = snapshot;
    this.revision += 1;
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  hashOf(file: string): string | null {
    return this.snapshot.entries.get(file)?.content?.hash ?? null;
  }

  /** Atomic, all or nothing, confined to the folder, and one step of Undo. */
  write(label: string, changes: readonly Change[]): Written {
    const written = this.writer.write(label, changes);
    this.refresh();
    return written;
  }

  travel(way: 'undo' | 'redo', overwrite?: Overwrite): Written {
    const written = this.writer.travel(way, overwrite);
    this.refresh();
    return written;
  }

  /** Compiles the saved files. The latest few results are remembered, so Undo compiles nothing. */
  examine(): Examined {
    const id = this.id();
    const known = this.examined.get(id) ?? examine(this.snapshot.files);
    this.examined.delete(id);
    this.examined.set(id, known);
    for (const old of [...this.examined.keys()].slice(0, -REMEMBERED)) this.examined.delete(old);
    return known;
  }

  /** What stops the saved files from compiling. */
  errors(): Finding[] {
    return this.examine().findings.filter(({ severity }) => severity === 'error');
  }

  /** The saved files' build or, while they are broken, the last good one. Nothing if there has been none. */
  build(): Build | undefined {
    const id = this.id();
    if (this.lastGood?.id === id) return this.lastGood;
    const { journey, types, sourceMap, checkCondition, resolved } = this.examine();
    if (journey && types && sourceMap && checkCondition && resolved) {
      const { model } = resolved;
      const blockPaths = blockPathsOf(journey.program, model);
      this.lastGood = {
        id,
        journey: withFunctions(journey, this.root),
        types,
        sourceMap,
        checkCondition,
        model,
        files: this.snapshot.files,
        blockPaths,
      };
    }
    return this.lastGood;
  }

  private id(): string {
    const hash = createHash('sha256');
    for (const [file, { content, stamp }] of this.snapshot.entries) {
      if (!HAS_NO_EFFECT.test(file)) hash.update(`${file}\0${content?.hash ?? stamp}\0`);
    }
    return hash.digest('hex').slice(0, 16);
  }
}
