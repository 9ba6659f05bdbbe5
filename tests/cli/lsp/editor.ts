import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, vi } from 'vitest';
import type { Diagnostic, ProtocolConnection, Range } from 'vscode-languageserver/node';

export const range = (line: number, from: number, to: number): Range => ({
  start: { line, character: from },
  end: { line, character: to },
});

/** The editor's end of a connection. Files are named from `cwd`. */
export function editorOn(connection: ProtocolConnection, cwd: string) {
  const uriOf = (file: string): string => pathToFileURL(join(cwd, file)).href;
  const published: { uri: string; diagnostics: Diagnostic[] }[] = [];
  let version = 0;
  connection.onNotification('textDocument/publishDiagnostics', (params) => void published.push(params));
  connection.listen();
  const notify = (method: string, file: string, document = {}, rest = {}) =>
    connection.sendNotification(`textDocument/${method}`, { textDocument: { uri: uriOf(file), ...document }, ...rest });
  return {
    uriOf,
    published,
    async start(capabilities = {}) {
      const result = await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities });
      await connection.sendNotification('initialized', {});
      return result;
    },
    open: (file: string, text: string) => notify('didOpen', file, { languageId: 'json', version: ++version, text }),
    change: (file: string, text: string, at?: Range) =>
      notify('didChange', file, { version: ++version }, { contentChanges: [{ text, range: at }] }),
    close: (file: string) => notify('didClose', file),
    ask: (method: string, file: string, params: object) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...params }),
    /** Waits until the errors last published for a file are these. */
    sees: (file: string, errors: object[]) =>
      vi.waitFor(
        () => {
          const latest = published.findLast(({ uri }) => uri === uriOf(file));
          expect(latest?.diagnostics.filter(({ severity }) => severity === 1)).toMatchObject(errors);
        },
        { timeout: 30_000, interval: 20 },
      ),
  };
}
