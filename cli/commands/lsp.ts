import { Console } from 'node:console';
import { createConnection } from 'vscode-languageserver/node';
import { serveEditor } from '../lsp/server.ts';
import type { Terminal } from '../terminal.ts';

/** Never returns: the connection ends the process when the editor says so, or has gone. */
export function lsp(terminal: Terminal): Promise<never> {
  const { stdin, stdout, stderr } = process;
  if (stdin.isTTY) terminal.err('Waiting for an editor. See docs/editor.md to attach one, or press Ctrl+C to stop.\n');
  // One stray line on standard output would break the protocol.
  globalThis.console = new Console(stderr);
  serveEditor(createConnection(stdin, stdout));
  return new Promise(() => undefined);
}
