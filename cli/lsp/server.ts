import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import manifest from '../../package.json' with { type: 'json' };
import { Checker } from './checker.ts';
import { asCompletionItems, asHover } from './convert.ts';
import { quickFixes } from './quick-fixes.ts';
import { complete, definitions, hover } from './service/index.ts';
import { type OpenJourney, openJourney, placeOf, type View } from './workspace.ts';

const DISK_POLL_MS = 1000;

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['"', "'", '.', '{'] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
};

/** Answers an editor on the connection, from now until it shuts the server down. */
export function serveEditor(connection: lsp.Connection): void {
  const documents = new lsp.TextDocuments(TextDocument);
  const checker = new Checker(connection, documents);
  let editor: lsp.ClientCapabilities = {};
  let poll: NodeJS.Timeout | undefined;

  function pointedAt({
    textDocument,
    position,
  }: lsp.TextDocumentPositionParams): { journey: OpenJourney; file: string; view: View; offset: number } | undefined {
    const place = placeOf(textDocument.uri, documents.all());
    if (!place) return undefined;
    const journey = openJourney(place.root, documents.all());
    const view = journey.view(place.file);
    return { journey, file: place.file, view, offset: view.offsetAt(position) };
  }

  connection.onInitialize(({ capabilities }) => {
    editor = capabilities;
    poll ??= setInterval(() => checker.refresh(), DISK_POLL_MS);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'journey', version: manifest.version } };
  });
  connection.onShutdown(() => {
    clearInterval(poll);
    checker.stop();
  });

  documents.onDidChangeContent(({ document }) => checker.edited(document.uri));
  documents.onDidClose(({ document }) => checker.edited(document.uri));
  connection.onDidChangeWatchedFiles(() => checker.refresh());

  connection.onCompletion(async (params) => {
    const at = pointedAt(params);
    if (!at) return null;
    const completions = await complete(at.journey.files, at.file, at.offset);
    // Enter after a bracket is meant to start a line, so a bracket opens the list only where it opens a hole.
    const isUnwanted = params.context?.triggerCharacter === '{' && completions.some(({ kind }) => kind === 'key');
    return isUnwanted ? null : asCompletionItems(completions, at.view, editor);
  });
  connection.onHover((params) => {
    const at = pointedAt(params);
    const found = at && hover(at.journey.files, at.file, at.offset);
    return found ? asHover(found, at.view, editor) : null;
  });
  connection.onDefinition((params) => {
    const at = pointedAt(params);
    if (!at) return null;
    return definitions(at.journey.files, at.file, at.offset).map(({ file, ...range }) => {
      const view = at.journey.view(file);
      return { uri: view.uri, range: view.rangeOf(range) };
    });
  });
  connection.onCodeAction(({ textDocument, range }) => {
    const place = placeOf(textDocument.uri, documents.all());
    if (!place) return null;
    const { journey, findings } = checker.current(place.root);
    return quickFixes(
      journey,
      findings.filter(({ file }) => file === place.file),
      range,
    );
  });

  documents.listen(connection);
  connection.listen();
}
