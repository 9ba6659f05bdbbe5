import type { Connection, TextDocuments } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Finding } from '../../engine/compiler/finding.ts';
import { lintJourney } from '../../engine/compiler/index.ts';
import { asDiagnostic } from './convert.ts';
import { readingOf } from './disk.ts';
import { kindOf } from './service/index.ts';
import { isJourney, type OpenJourney, openJourney, placeOf } from './workspace.ts';

const DEBOUNCE_MS = 200;

interface Checked {
  journey: OpenJourney;
  findings: Finding[];
  isStale: () => boolean;
}

/** Keeps the editor's findings up to date for every journey that it has opened a file of. */
export class Checker {
  private readonly connection: Connection;
  private readonly documents: TextDocuments<TextDocument>;
  private readonly checked = new Map<string, Checked>();
  private readonly waiting = new Map<string, NodeJS.Timeout>();

  constructor(connection: Connection, documents: TextDocuments<TextDocument>) {
    this.connection = connection;
    this.documents = documents;
  }

  /** Checks the file's journey once typing pauses. */
  edited(uri: string): void {
    const root = placeOf(uri, this.documents.all())?.root;
    if (root === undefined) return;
    clearTimeout(this.waiting.get(root));
    this.waiting.set(
      root,
      setTimeout(() => this.check(root), DEBOUNCE_MS),
    );
  }

  /** Checks the journeys that have changed on disk, appeared around an open file, or gone. */
  refresh(): void {
    const open = this.documents.all();
    const roots = new Set([...this.checked.keys(), ...open.flatMap(({ uri }) => placeOf(uri, open)?.root ?? [])]);
    for (const root of roots) {
      const isStale = !isJourney(root, open) || (this.checked.get(root)?.isStale() ?? true);
      if (isStale && !this.waiting.has(root)) this.check(root);
    }
  }

  /** The findings for the text as it is now, without waiting for a pause. */
  current(root: string): Checked {
    const known = this.checked.get(root);
    return known && !this.waiting.has(root) && !known.isStale() ? known : this.check(root);
  }

  stop(): void {
    for (const timer of this.waiting.values()) clearTimeout(timer);
    this.waiting.clear();
  }

  private check(root: string): Checked {
    clearTimeout(this.waiting.get(root));
    this.waiting.delete(root);
    const open = this.documents.all();
    const { files, isStale } = readingOf(root);
    const journey = openJourney(root, open, files);
    const exists = isJourney(root, open);
    const now = { journey, findings: exists ? lintJourney(journey.files) : [], isStale };
    this.publish(now, this.checked.get(root));
    if (exists) this.checked.set(root, now);
    else this.checked.delete(root);
    return now;
  }

  private publish({ journey, findings: all }: Checked, before: Checked | undefined): void {
    const files = [...all, ...(before?.findings ?? [])].map(({ file }) => file);
    for (const file of new Set([...files, ...journey.openFiles.filter(kindOf)])) {
      const view = journey.view(file);
      const diagnostics = all.filter((finding) => finding.file === file).map((finding) => asDiagnostic(finding, view));
      // An editor may spell a file's address in its own way, so that it changes as the file is opened or closed.
      const earlier = before?.findings.some((finding) => finding.file === file)
        ? before.journey.view(file).uri
        : view.uri;
      if (earlier !== view.uri) void this.connection.sendDiagnostics({ uri: earlier, diagnostics: [] });
      void this.connection.sendDiagnostics({ uri: view.uri, version: view.version, diagnostics });
    }
  }
}
