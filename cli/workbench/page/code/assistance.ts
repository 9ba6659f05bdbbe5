import { autocompletion, type CompletionContext, type CompletionResult, snippet } from '@codemirror/autocomplete';
import type { Diagnostic } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view';
import type { Completion } from '../../../lsp/service/index.ts';
import { ask } from '../ask.ts';
import { draftTexts, type Report } from '../session/findings.ts';
import { rangeOf } from '../session/offsets.ts';
import type { Session } from '../session/session.ts';

const TYPES: Record<Completion['kind'], string> = {
  key: 'property',
  value: 'enum',
  id: 'constant',
  name: 'variable',
  function: 'function',
};

/** All of it is set as text: a label may hold anything. */
function noteElement(heading: string, notes: string[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'code-note' });
  if (heading) element.append(Object.assign(document.createElement('code'), { textContent: heading }));
  element.append(...notes.map((textContent) => Object.assign(document.createElement('p'), { textContent })));
  return element;
}

/** CodeMirror's snippets escape both braces and nothing else, and write every field in braces. */
function templateOf(source: string): string {
  return source.replace(
    /\\(.)|\$\{(\d+)(?::((?:\\.|[^}])*))?\}|\$(\d+)|[{}]/g,
    (all, escaped?: string, field?: string, text?: string, bare?: string) => {
      if (field ?? bare)
        return `\${${field ?? bare ?? ''}${text ? `:${text.replace(/\\(.)/g, '$1').replace(/[{}]/g, '')}` : ''}}`;
      return (escaped ?? all).replace(/[{}]/, '\\$&');
    },
  );
}

/** The language service's completion, hover and definitions, for one file. */
export function assistance(session: Session, file: string): Extension {
  const at = (offset: number): { drafts: Record<string, string>; file: string; offset: number } => ({
    drafts: draftTexts(session.files),
    file,
    offset,
  });

  async function completions(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(/[\w."'{-]$/)) return null;
    const all = await ask('complete', at(context.pos)).catch(() => []);
    if (all.length === 0) return null;
    const from = Math.max(...all.map(({ start }) => start));
    const options = all.map(({ label, kind, detail, notes, filter, text, snippet: fields, start, end }, index) => ({
      label: filter.slice(from - start),
      displayLabel: label,
      type: TYPES[kind],
      detail,
      sortText: String(index).padStart(5, '0'),
      info: notes.length > 0 ? () => noteElement('', notes) : undefined,
      apply(view: EditorView, _option: unknown, now: number, cursor: number) {
        const range = { from: now - (from - start), to: cursor + end - context.pos };
        if (fields !== undefined) snippet(templateOf(fields))(view, null, range.from, range.to);
        else
          view.dispatch({
            changes: { ...range, insert: text },
            selection: { anchor: range.from + text.length },
            userEvent: 'input.complete',
          });
      },
    }));
    const typed = context.state.sliceDoc(from, context.pos).replace(/\w*$/, '');
    return { from, options, validFor: (text) => text.startsWith(typed) && /^\w*$/.test(text.slice(typed.length)) };
  }

  async function hover(_view: EditorView, offset: number): Promise<Tooltip | null> {
    const found = await ask('hover', at(offset)).catch(() => undefined);
    return found
      ? {
          pos: found.start,
          end: found.end,
          above: true,
          create: () => ({ dom: noteElement(found.heading, found.notes) }),
        }
      : null;
  }

  function goToDefinition(offset: number): true {
    ask('definitions', at(offset)).then(([place]) => {
      if (!place) return session.notify('Nothing here is defined elsewhere.');
      const before = (session.files.texts.get()[place.file] ?? '').slice(0, place.start).split('\n');
      session.open({
        file: place.file,
        line: before.length,
        column: (before.at(-1)?.length ?? 0) + 1,
        length: place.end - place.start,
      });
    }, session.complain);
    return true;
  }

  return [
    autocompletion({ override: [completions] }),
    hoverTooltip(hover, { hideOnChange: true }),
    keymap.of([{ key: 'F12', run: ({ state }) => goToDefinition(state.selection.main.head) }]),
    EditorView.domEventHandlers({
      mousedown: (event, view) => (event.ctrlKey || event.metaKey) && goToDefinition(view.posAtCoords(event, false)),
    }),
  ];
}

export function diagnosticsOf(session: Session, { findings, texts }: Report, file: string): Diagnostic[] {
  return findings
    .filter((finding) => finding.file === file)
    .map((finding) => ({
      ...rangeOf(texts[file] ?? '', finding),
      severity: finding.severity,
      message: finding.message,
      actions: finding.fixes?.map((fix) => ({
        name: fix.title,
        apply: () => void session.attempt(() => session.findings.fix(fix, texts)),
      })),
    }));
}
