import type { WidgetProps } from '@rjsf/utils';
import { useCombobox, type UseComboboxProps } from 'downshift';
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { FieldView, OptionView } from '../../../engine/runtime/index.ts';
import { useField } from '../../form/field-context.ts';
import { controlProps, partId } from '../../form/ids.ts';
import { isComposing } from '../../form/step-form.tsx';
import { typingProps } from '../../form/typing.ts';
import { POINTED_AT } from '../../page/focus-block.ts';
import { bringIntoView } from '../../page/scrolling.ts';
import { type Texts, useTexts } from '../../texts.ts';
import { useVisit } from '../../visit-context.ts';

const { InputBlur, InputChange } = useCombobox.stateChangeTypes;

/** Leaving the field accepts nothing, as the highlight may only be where the pointer happens to rest. */
const stateReducer: UseComboboxProps<OptionView>['stateReducer'] = (_, { type, changes }) =>
  type === InputBlur ? { ...changes, selectedItem: null } : changes;

/** The engine holds the text, the options and the answer; downshift holds only what is open and highlighted. */
export function LookupWidget(props: WidgetProps): ReactNode {
  const texts = useTexts();
  const { send } = useVisit();
  const field = useField('lookup');
  const { key, options } = field;
  const control = controlProps(props.id, field);
  const typing = typingProps(props);

  const {
    isOpen,
    highlightedIndex,
    setHighlightedIndex,
    openMenu,
    closeMenu,
    getInputProps,
    getMenuProps,
    getItemProps,
  } = useCombobox<OptionView>({
    id: partId(props.id, 'lookup'),
    inputId: control.id,
    labelId: partId(props.id, 'label'),
    items: [...options],
    itemToString: (option) => option?.label ?? '',
    inputValue: field.text,
    selectedItem: null,
    stateReducer,
    onSelectedItemChange({ selectedItem }) {
      if (selectedItem) send({ type: 'choose', key, value: selectedItem.value });
    },
    onIsOpenChange(change) {
      if (change.isOpen && change.type !== InputChange) send({ type: 'browse', key });
    },
  });

  // A highlight must not pass to whichever option takes the place of the one it was on.
  const labels = options.map(({ label }) => label).join('\n');
  useEffect(() => setHighlightedIndex(-1), [labels, setHighlightedIndex]);

  // The error bar's "Try again" takes the focus away, and the suggestions would arrive in a closed list.
  const lastSearch = useRef(field.search);
  useEffect(() => {
    const isRetry = lastSearch.current === 'failed' && field.search === 'searching';
    lastSearch.current = field.search;
    if (!isRetry) return;
    document.getElementById(control.id)?.focus();
    openMenu();
  }, [field.search, control.id, openMenu]);

  useEffect(() => {
    const input = document.getElementById(control.id);
    const offer = (): void => (isOpen ? send({ type: 'browse', key }) : openMenu());
    input?.addEventListener(POINTED_AT, offer);
    return () => input?.removeEventListener(POINTED_AT, offer);
  }, [control.id, isOpen, key, openMenu, send]);

  const showsOptions = isOpen && options.length > 0;
  const note = isOpen ? noteFor(field, texts) : null;

  const popup = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const last = popup.current;
    const whole = last?.closest('.journey-field');
    if (showsOptions && last && whole) bringIntoView(whole, { last, isSmooth: true });
  }, [showsOptions]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const isForForm = event.key === 'Enter' && !showsOptions;
    const isForDialog = event.key === 'Escape' && !showsOptions && note === null;
    if (isForForm || isForDialog || isComposing(event.nativeEvent))
      Object.assign(event, { preventDownshiftDefault: true });
    if (!isForForm) return;
    closeMenu();
    typing.onKeyDown(event);
  }

  return (
    <div className="journey-lookup" data-busy={field.search === 'searching' || undefined}>
      <input
        {...getInputProps({ ...typing, onKeyDown })}
        {...control}
        // Downshift folds `onInput` into `onChange`, which passes over a value that a script has set.
        onInput={(event) => {
          if (!event.nativeEvent.isTrusted) typing.onInput(event);
        }}
        className="journey-input"
        type="text"
        placeholder={field.placeholder}
        autoComplete={control.autoComplete ?? 'off'}
        spellCheck={false}
        aria-expanded={showsOptions}
      />
      <div ref={popup} className="journey-popup" data-open={showsOptions || note !== null}>
        <ul {...getMenuProps({ 'aria-label': texts.suggestions })} hidden={!showsOptions}>
          {showsOptions &&
            options.map((option, index) => (
              <li key={index} {...getItemProps({ item: option, index })} aria-selected={index === highlightedIndex}>
                {option.label}
                {option.hint && <span className="journey-hint"> {option.hint}</span>}
              </li>
            ))}
        </ul>
        <p aria-live="polite" className={note === null ? 'journey-hidden' : 'journey-hint'}>
          {note ?? (showsOptions && texts.matches(options.length))}
        </p>
      </div>
    </div>
  );
}

function noteFor(
  { search, options, allowsFreeText, noMatches }: FieldView & { type: 'lookup' },
  texts: Texts,
): string | null {
  if (search === 'failed') return texts.searchFailed;
  if (search === 'idle' || options.length > 0) return null;
  if (search === 'searching') return texts.searching;
  return noMatches ?? (allowsFreeText ? texts.noMatchesKeepText : texts.noMatches);
}
