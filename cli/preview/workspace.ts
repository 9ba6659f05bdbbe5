import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Message } from '../../stories/story/book.ts';
import { readOwnFiles } from '../site/own-files.ts';
import { messageFile, storyFiles, type Volume } from './story-files.ts';

/** The temporary folder that Storybook runs in, and the only one that it writes to. */
export class Workspace {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), 'journey-preview-')));
  private readonly written = new Map<string, Buffer>();

  constructor() {
    for (const folder of ['stories', 'public']) mkdirSync(join(this.path, folder));
    writeFileSync(join(this.path, 'package.json'), '{ "private": true, "type": "module" }\n');
  }

  /** The first volume's theme applies to all, and its assets win over any of the same name. */
  async show(volumes: readonly Volume[]): Promise<void> {
    const own = await Promise.all(volumes.map(({ journeyDir }) => readOwnFiles(journeyDir)));
    const assets = new Map(own.toReversed().flatMap(({ files }) => [...files]));
    const hash = createHash('sha256');
    for (const content of assets.values()) hash.update(content);
    // A page keeps the images that it has loaded, so only a reload shows an edit to one.
    const reloader = `import.meta.hot?.accept(() => location.reload()); // ${hash.digest('hex')}\n`;
    const modules = storyFiles(volumes, own[0]?.theme ?? null).set('assets.js', reloader);

    const files = new Map<string, string | Uint8Array>();
    for (const [name, content] of assets) files.set(`public/${name}`, content);
    for (const [name, source] of modules) files.set(`stories/${name}`, source);
    for (const name of this.written.keys()) {
      if (files.has(name)) continue;
      rmSync(join(this.path, name), { force: true });
      this.written.delete(name);
    }
    for (const [name, content] of files) this.write(name, content);
  }

  /** The volume's stories stay listed, and each shows the message until the next `show`. */
  showInstead(volumeName: string, message: Message): void {
    const [name, source] = messageFile(volumeName, message);
    this.write(`stories/${name}`, source);
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }

  /** A file that has not changed is left alone, or Storybook would start its story again. */
  private write(name: string, content: string | Uint8Array): void {
    const bytes = Buffer.from(content);
    if (this.written.get(name)?.equals(bytes)) return;
    mkdirSync(dirname(join(this.path, name)), { recursive: true });
    writeFileSync(join(this.path, name), bytes);
    this.written.set(name, bytes);
  }
}
