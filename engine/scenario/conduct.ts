import { isList, type Json } from '../expression/json.ts';
import { suggest } from '../expression/suggest.ts';
import type { FieldView, OptionView } from '../runtime/index.ts';
import { closestLocale } from '../runtime/language/language.ts';
import { hasLeft, listed, show, StepFailure } from './failure.ts';
import { holdFiles } from './files.ts';
import type { Gestures, Sight } from './gestures.ts';
import { findOption, inputFor, isChosenAlready, requireOption } from './inputs.ts';
import { setQuantities, tickOnly } from './one-by-one.ts';
import { allControlsOf, blocksOf, dialogTexts, fieldsOf, labelled, pageTexts, placeName } from './page.ts';
import { expand, reach } from './reach-field.ts';

type Lookup = Extract<FieldView, { type: 'lookup' }>;

const hasFailedSearch = (field: FieldView): boolean => field.type === 'lookup' && field.search === 'failed';

/** Turns the names and labels that a scenario uses into gestures, each of which a visitor could make in a browser. */
export class Conduct {
  private readonly sight: Sight;
  /** The lookup that holds the caret, so that its pause before searching can be watched with `wait`. */
  private typingIn: { key: string; text: string } | undefined;

  constructor(sight: Sight) {
    this.sight = sight;
  }

  /** The key of the lookup whose suggestions are in sight. */
  get openLookup(): string | undefined {
    return this.typingIn?.key;
  }

  withScreen(failure: StepFailure): StepFailure {
    const { left, view } = this.sight;
    if (left !== null) return failure;
    const texts = dialogTexts(view, this.openLookup).at(-1) ?? pageTexts(view, this.openLookup);
    return failure.holding(this.place, texts);
  }

  /** One that goes on from here by itself. */
  copy(): Conduct {
    const copy = new Conduct(this.sight);
    copy.typingIn = this.typingIn;
    return copy;
  }

  *answer(name: string, answer: Json): Gestures {
    if (this.sight.left !== null) throw hasLeft(this.sight.left);
    if (fieldsOf(this.sight.view).find((field) => field.name === name)?.key !== this.typingIn?.key)
      yield* this.leaveField();
    const field = yield* reach(this.sight, name);
    if (field.type === 'lookup') return yield* this.answerLookup(field, answer);
    if (field.type === 'file') return yield* holdFiles(this.sight, field, answer);
    const value = inputFor(field, answer);
    if (field.type === 'checkboxes' && isList(value)) return yield* tickOnly(this.sight, field, value);
    if (field.type === 'quantities' && isList(value)) return yield* setQuantities(this.sight, field, value);
    if (isChosenAlready(field, value)) return;
    yield { type: 'input', key: field.key, value };
    if (this.isOnSite() && field.type !== 'botCheck') yield { type: 'commit', key: field.key };
  }

  *submit(): Gestures {
    const { view } = this.sight;
    const section = blocksOf(view, 'shown').find((block) => block.type === 'section' && !block.isComplete);
    if (section?.type === 'section') {
      yield* expand(section);
      yield { type: 'submit', step: section.step };
    } else if ((view.dialogs().at(-1) ?? view.screen()).submitLabel !== null) yield { type: 'submit' };
    else throw new StepFailure(`${this.place} has nothing to submit.`);
  }

  *press(label: string): Gestures {
    const controls = allControlsOf(this.sight.view);
    const matches = labelled(controls, label);
    const event = matches.find(({ isDisabled }) => !isDisabled)?.event;
    if (!event) {
      const labels = controls.filter(({ isDisabled }) => !isDisabled).map((each) => each.fullLabel ?? each.label);
      const fault =
        matches.length > 0
          ? `"${label}" is disabled.`
          : `Nothing here is labelled "${label}".${suggest(label, labels)}`;
      throw new StepFailure(`${fault} The visitor can press: ${listed(labels, 'nothing')}.`);
    }
    const failedSearches = fieldsOf(this.sight.view).filter(hasFailedSearch);
    yield event;
    if (event.type !== 'retry') return;
    // Trying a search again puts the caret back in its lookup.
    const retried = failedSearches.map(({ key }) => this.lookupAt(key)).find((now) => now && !hasFailedSearch(now));
    if (retried) this.typingIn = { key: retried.key, text: retried.text };
  }

  *switchTo(locale: string): Gestures {
    yield { type: 'language', locale };
    if (closestLocale(locale, [this.sight.view.language().locale]) === undefined)
      throw new StepFailure(`The journey has no translation into ${show(locale)}.`);
  }

  *remove(rowName: string): Gestures {
    const [, name = rowName, number] = /^(.+)\.(\d+)$/.exec(rowName) ?? [];
    const repeat = yield* reach(this.sight, name);
    const row = repeat.type === 'repeat' ? repeat.rows[Number(number)] : undefined;
    if (repeat.type !== 'repeat' || !row)
      throw new StepFailure(`There is no row "${rowName}". Rows are counted from 0.`);
    if (!repeat.canRemove) throw new StepFailure(`"${name}" has as few rows as it may, so none can be removed.`);
    yield { type: 'removeRow', key: repeat.key, row: row.id };
  }

  /** Moves on from a lookup: its search runs now, and a suggestion whose value or label is the text is taken. */
  *leaveField(): Gestures {
    const typed = this.typingIn;
    this.typingIn = undefined;
    if (!typed || !this.isOnSite()) return;
    const { key, text } = typed;
    if (this.lookupAt(key)?.search === 'searching') yield { type: 'browse', key };
    if (this.lookupAt(key) && !(yield* this.pick(key, text))) yield { type: 'commit', key };
  }

  private get place(): string {
    const { view } = this.sight;
    return placeName(view.screen().id, view.dialogs().at(-1)?.id);
  }

  private isOnSite(): boolean {
    return this.sight.left === null;
  }

  private lookupAt(key: string): Lookup | undefined {
    const block = this.sight.view.block(key);
    return block?.type === 'lookup' ? block : undefined;
  }

  private suggestionFor(key: string, wanted: Json): OptionView | undefined {
    const options = this.lookupAt(key)?.options ?? [];
    return findOption(options, wanted) ?? options.find(({ label }) => label === wanted);
  }

  private *pick(key: string, wanted: Json): Gestures<boolean> {
    const option = this.suggestionFor(key, wanted);
    if (option) yield { type: 'choose', key, value: option.value };
    return option !== undefined;
  }

  private *answerLookup({ key, name }: Lookup, answer: Json): Gestures {
    const isOpen = this.typingIn?.key === key;
    const isSuggested = answer !== '' && this.suggestionFor(key, answer) !== undefined;
    this.typingIn = undefined;
    if (isSuggested ? !isOpen : typeof answer === 'object') yield { type: 'browse', key };
    if (answer !== '' && (yield* this.pick(key, answer))) return;
    if (typeof answer === 'object') {
      requireOption(this.lookupAt(key) ?? { name, options: [] }, answer);
      return;
    }
    yield { type: 'input', key, value: String(answer) };
    this.typingIn = { key, text: String(answer) };
  }
}
