import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compileFolder } from '../compile-folder.ts';
import { isWithin, openFolder, type JourneyFolder } from '../journey-folder.ts';
import { onEdits, stampOf } from '../preview/edits.ts';
import { exampleStories } from '../preview/example-stories.ts';
import { freePort } from '../preview/port.ts';
import { screenStories } from '../preview/screen-stories.ts';
import type { Volume } from '../preview/story-files.ts';
import { buildStorybook, requireStorybook, serveStorybook } from '../preview/storybook.ts';
import { Workspace } from '../preview/workspace.ts';
import { publish } from '../publish.ts';
import { explainError } from '../report/explain-error.ts';
import type { Outcome, Terminal } from '../terminal.ts';

const JOURNEY = 'journey';

interface PreviewOptions {
  port?: string;
  out?: string;
  blocks?: boolean;
  stopped: AbortSignal;
}

export async function preview(dir: string, options: PreviewOptions, terminal: Terminal): Promise<Outcome> {
  const { out, stopped } = options;
  const folder = openFolder(dir, terminal);
  if (out !== undefined) checkOut(out, folder, terminal);
  const stamp = stampOf(folder.path);
  const first = read(folder, terminal);
  if (first === undefined) return 'failed';
  requireStorybook();

  const examples = options.blocks ? exampleStories(terminal) : [];
  const workspace = new Workspace();
  try {
    await workspace.show([first.volume, ...examples]);
    terminal.out(first.notes);
    if (out === undefined) {
      const port = await freePort(options.port);
      await serveStorybook({ workspace: workspace.path, port, stopped }, (url, ended) => {
        terminal.out(`Previewing ${folder.shown} at ${url}\n`);
        return onEdits(folder.path, stamp, ended, () => refresh(dir, workspace, examples, terminal));
      });
    } else await build(workspace, out, stopped, terminal);
  } finally {
    workspace.remove();
  }
  return 'passed';
}

/** For a broken journey, prints its errors and gives nothing. */
function read(folder: JourneyFolder, terminal: Terminal): { volume: Volume; notes: string } | undefined {
  const compiled = compileFolder(folder, terminal);
  if (compiled === undefined) return undefined;
  const { chapters, notes } = screenStories(folder, compiled, terminal);
  return {
    volume: { name: JOURNEY, journeyDir: folder.path, program: compiled.journey.program, chapters },
    notes: notes.map((note) => `${note}\n`).join(''),
  };
}

/** Whatever goes wrong is shown, in the terminal and in Storybook, and the preview goes on. */
async function refresh(dir: string, workspace: Workspace, examples: Volume[], terminal: Terminal): Promise<void> {
  let faults = '';
  try {
    const now = read(openFolder(dir, terminal), { ...terminal, err: (text) => (faults += text) });
    if (now) {
      await workspace.show([now.volume, ...examples]);
      terminal.out(`${now.notes}Updated the preview.\n`);
      return;
    }
  } catch (error) {
    faults = `error: ${explainError(error, terminal)}\n`;
  }
  terminal.err(faults);
  workspace.showInstead(JOURNEY, { title: 'The journey cannot be shown', text: faults });
}

function checkOut(out: string, folder: JourneyFolder, terminal: Terminal): void {
  const outDir = resolve(terminal.cwd, out);
  const advice = 'Give --out a folder of its own, such as preview.';
  if (outDir === folder.path || isWithin(outDir, join(folder.path, 'assets'))) {
    throw new Error(`"${out}" holds the journey's own files. ${advice}`);
  }
  // `build` keeps the same record of its files, so its site would be taken for an earlier preview, and replaced.
  const names = existsSync(join(outDir, '.journey-build')) ? readdirSync(outDir) : [];
  if (names.includes('404.html') && !names.includes('iframe.html')) {
    throw new Error(`"${out}" holds a site that "build" wrote. ${advice}`);
  }
}

async function build(workspace: Workspace, out: string, stopped: AbortSignal, terminal: Terminal): Promise<void> {
  const built = join(workspace.path, 'built');
  await buildStorybook(workspace.path, built, stopped);
  if (stopped.aborted) throw new Error(`The build was stopped, and "${out}" was not changed.`);
  await publish(built, resolve(terminal.cwd, out), out);
  terminal.out(`Built the preview in ${out}\n`);
}
