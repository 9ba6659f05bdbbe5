import * as lsp from 'vscode-languageserver/node';
import type { Finding, Fix } from '../../engine/compiler/finding.ts';
import { asDiagnostic } from './convert.ts';
import type { OpenJourney } from './workspace.ts';

const isBefore = (a: lsp.Position, b: lsp.Position): boolean => (a.line - b.line || a.character - b.character) < 0;

/** The fixes of those of one file's findings that touch the range. */
export function quickFixes(journey: OpenJourney, findings: Finding[], range: lsp.Range): lsp.CodeAction[] {
  return findings.flatMap((finding) => {
    const diagnostic = asDiagnostic(finding, journey.view(finding.file));
    if (isBefore(diagnostic.range.end, range.start) || isBefore(range.end, diagnostic.range.start)) return [];
    return (finding.fixes ?? []).map((fix) => ({
      title: fix.title,
      kind: lsp.CodeActionKind.QuickFix,
      diagnostics: [diagnostic],
      isPreferred: fix.safe,
      edit: editOf(fix, journey),
    }));
  });
}

function editOf({ edits }: Fix, journey: OpenJourney): lsp.WorkspaceEdit {
  const changes: Record<string, lsp.TextEdit[]> = {};
  for (const edit of edits) {
    const view = journey.view(edit.file);
    (changes[view.uri] ??= []).push({ range: view.rangeAt(edit), newText: edit.text });
  }
  return { changes };
}
