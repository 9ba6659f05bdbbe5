import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startServer, type ServerOptions } from '../../server/start.ts';

export const page = (base: string, title: string) => `<!doctype html><base href="${base}"><title>${title}</title>`;

/** A folder holding `files`, removed when the test ends. */
export function tempFolder(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'journey-server-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A server on a free port, closed when the test ends. */
export async function serve(options: Partial<ServerOptions> = {}) {
  const siteDir = options.siteDir ?? tempFolder({ 'index.html': page('./', 'Start') });
  const dataDir = options.dataDir ?? join(tempFolder(), 'data');
  const server = await startServer({ port: 0, ...options, siteDir, dataDir });
  onTestFinished(() => server.close());
  return { ...server, dataDir };
}

export function postJson(url: string, body: unknown, headers: Record<string, string> = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}
