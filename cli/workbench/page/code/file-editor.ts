import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, redo, undo } from '@codemirror/commands';
import { bracketMatching, foldGutter, foldKeymap, indentOnInput, indentUnit } from '@codemirror/language';
import { forEachDiagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { diff } from '@codemirror/merge';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, type ViewUpdate } from '@codemirror/view';
import type { Session } from '../session/session.ts';
import { assistance, diagnosticsOf } from './assistance.ts';
import { lookOf } from './look.ts';

/** Marks what the session did to the editor, as against what the user did. */
const fromSession = Annotation.define<true>();
const typingHistory = new Compartment();

/** Takes the first fix of a finding on the cursor's line. */
function quickFix(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  const fixes: (() => void)[] = [];
  forEachDiagnostic(view.state, ({ actions: [action] = [] }, from, to) => {
    if (action && from <= line.to && to >= line.from) fixes.push(() => action.apply(view, from, to));
  });
  fixes[0]?.();
  return true;
}

/** One CodeMirror, which shows the session's chosen file and remembers the cursor and typing of each other. */
export class FileEditor {
  private readonly session: Session;
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private readonly stops: (() => void)[];
  private file: string;
  private isJustShown = false;

  constructor(session: Session, parent: HTMLElement) {
    const { navigation, files, findings } = session;
    this.session = session;
    this.file = navigation.file.get();
    this.view = new EditorView({ parent, state: this.newState() });
    this.showFile();
    this.stops = [
      navigation.file.subscribe(() => this.showFile()),
      navigation.reveal.subscribe(() => requestAnimationFrame(() => this.reveal())),
      // Typing changes these too, and CodeMirror takes no change while it is making one.
      files.texts.subscribe(() => queueMicrotask(() => this.catchUp())),
      files.drafts.subscribe(() => queueMicrotask(() => this.catchUp())),
      findings.report.subscribe(() => this.showFindings()),
    ];
    session.typing = (way) => (way === 'undo' ? undo : redo)(this.view);
  }

  destroy(): void {
    for (const stop of this.stops) stop();
    this.session.typing = undefined;
    this.view.destroy();
  }

  private showFile(): void {
    this.states.set(this.file, this.view.state);
    this.file = this.session.navigation.file.get();
    this.view.setState(this.states.get(this.file) ?? this.newState());
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: 'center' }) });
    this.isJustShown = true;
    this.catchUp();
    this.showFindings();
  }

  private newState(): EditorState {
    const { session, file } = this;
    const doc = session.files.texts.get()[file] ?? '';
    return EditorState.create({
      doc,
      extensions: [
        lintGutter(),
        lookOf(file, file),
        foldGutter(),
        typingHistory.of(history()),
        drawSelection(),
        highlightActiveLine(),
        indentOnInput(),
        indentUnit.of(/^( +|\t+)\S/m.exec(doc)?.[1] ?? '  '),
        bracketMatching(),
        closeBrackets(),
        search({ top: true }),
        file.endsWith('.json') ? assistance(session, file) : [],
        keymap.of([
          { key: 'Mod-.', run: quickFix },
          { key: 'Tab', run: acceptCompletion },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...searchKeymap,
          ...foldKeymap,
          ...lintKeymap,
        ]),
        EditorView.updateListener.of((update) => this.onUpdate(update)),
      ],
    });
  }

  private onUpdate({ transactions, docChanged, selectionSet, state }: ViewUpdate): void {
    if (transactions.some((each) => each.annotation(fromSession))) return;
    if (docChanged) this.session.files.type(this.file, state.doc.toString());
    if (selectionSet && this.view.hasFocus) this.session.navigation.noteCursor(state.selection.main.head);
  }

  /** What has been saved is undone by the session, so the editor's own history holds only what has not. */
  private catchUp(): void {
    const { view, file, session } = this;
    const [old, text] = [view.state.doc.toString(), session.files.texts.get()[file] ?? ''];
    const draft = session.files.drafts.get().get(file);
    const isSaved = draft ? !draft.isUnsaved : this.isJustShown;
    this.isJustShown = false;
    if (old === text && !isSaved) return;
    const changes = diff(old, text, { scanLimit: 5000 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: text.slice(fromB, toB),
    }));
    view.dispatch({ changes, effects: typingHistory.reconfigure([]), annotations: fromSession.of(true) });
    view.dispatch({ effects: typingHistory.reconfigure(history()) });
  }

  private showFindings(): void {
    const { view, session, file } = this;
    const report = session.findings.report.get();
    // Otherwise newer ones are on their way, and those on show have moved with the text.
    if (report.texts[file] === view.state.doc.toString())
      view.dispatch(setDiagnostics(view.state, diagnosticsOf(session, report, file)));
  }

  private reveal(): void {
    const { view, session } = this;
    const wanted = session.navigation.reveal.get();
    if (wanted?.file !== this.file) return;
    const [head, anchor] = [wanted.from, wanted.to].map((offset) => Math.min(offset, view.state.doc.length)) as [
      number,
      number,
    ];
    view.dispatch({
      selection: { anchor, head },
      effects: EditorView.scrollIntoView(head, { y: 'start', yMargin: 80 }),
      annotations: fromSession.of(true),
    });
    if (wanted.takesFocus) view.focus();
  }
}
