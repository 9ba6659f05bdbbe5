import * as lsp from 'vscode-languageserver/node';
import type { Finding } from '../../engine/compiler/finding.ts';
import type { Completion, Hover } from './service/index.ts';
import type { View } from './workspace.ts';

const KINDS: Record<Completion['kind'], lsp.CompletionItemKind> = {
  key: lsp.CompletionItemKind.Property,
  value: lsp.CompletionItemKind.EnumMember,
  id: lsp.CompletionItemKind.Reference,
  name: lsp.CompletionItemKind.Field,
  function: lsp.CompletionItemKind.Function,
};

export function asDiagnostic(finding: Finding, view: View): lsp.Diagnostic {
  return {
    range: view.rangeAt(finding),
    severity: finding.severity === 'error' ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    source: 'journey',
    code: finding.rule,
    message: finding.message,
  };
}

export function asCompletionItems(
  completions: Completion[],
  view: View,
  editor: lsp.ClientCapabilities,
): lsp.CompletionItem[] {
  const takesSnippets = editor.textDocument?.completion?.completionItem?.snippetSupport;
  return completions.map(({ label, kind, detail, notes, filter, text, snippet, ...range }, index) => ({
    label,
    kind: KINDS[kind],
    ...(detail !== '' && { detail }),
    ...(notes.length > 0 && { documentation: notes.join('\n\n') }),
    filterText: filter,
    sortText: String(index).padStart(5, '0'),
    textEdit: { range: view.rangeOf(range), newText: takesSnippets ? (snippet ?? text) : text },
    ...(takesSnippets && snippet !== undefined && { insertTextFormat: lsp.InsertTextFormat.Snippet }),
  }));
}

/** A label or a description stays text: it cannot put a link or an image in the editor. */
export function asHover({ heading, notes, ...range }: Hover, view: View, editor: lsp.ClientCapabilities): lsp.Hover {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]<>&#~|]/g, '\\$&');
  const code = `\`\`\`text\n${heading.replace(/\s+/g, ' ')}\n\`\`\``;
  const contents: lsp.MarkupContent = editor.textDocument?.hover?.contentFormat?.includes('markdown')
    ? { kind: 'markdown', value: [code, ...notes.map(escaped)].join('\n\n') }
    : { kind: 'plaintext', value: [heading, ...notes].join('\n\n') };
  return { contents, range: view.rangeOf(range) };
}
