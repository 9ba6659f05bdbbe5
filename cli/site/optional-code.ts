import type { Block } from '../../engine/runtime/program/blocks.ts';
import type { Trait } from './traits.ts';

/** By file: names that it imports, or functions that it keeps to itself. */
type Uses = Record<string, string[]>;

const ACT = 'engine/runtime/act';
const FIELDS = 'engine/runtime/fields';
const VIEW = 'engine/runtime/view';
const HANDLE = `${ACT}/handle.ts`;
const EDITS = `${ACT}/edits.ts`;
const READ_FIELD = `${FIELDS}/read-field.ts`;
const CHECKS = `${FIELDS}/checks.ts`;
const FIELD_VIEW = `${VIEW}/field-view.ts`;
const BLOCK_VIEW = `${VIEW}/block-view.ts`;
const BLOCK = 'renderer/blocks/block.tsx';
const WIDGETS = 'renderer/form/theme.ts';
const BROWSER_VISIT = 'renderer/browser/browser-visit.ts';
const TRANSPORT = 'renderer/browser/transport.ts';

const BY_BLOCK_TYPE: Partial<Record<Block['type'], Uses>> = {
  botCheck: {
    [EDITS]: ['startProof'],
    [`${ACT}/alarms.ts`]: ['expireProof'],
    [`${ACT}/endings.ts`]: ['endProof'],
    [`${ACT}/replies.ts`]: ['advanceProof'],
    [FIELD_VIEW]: ['botCheckDetails'],
    [TRANSPORT]: ['proveWork'],
    [WIDGETS]: ['BotCheckWidget'],
  },
  button: { [BLOCK]: ['Button'] },
  card: { [BLOCK]: ['Card'] },
  cards: { [WIDGETS]: ['CardsWidget'] },
  checkbox: { [WIDGETS]: ['CheckboxWidget'] },
  checkboxes: { [WIDGETS]: ['CheckboxesWidget'] },
  countdown: { [`${ACT}/alarms.ts`]: ['showsCountdown'], [BLOCK_VIEW]: ['countdownLeft'], [BLOCK]: ['Countdown'] },
  date: { [CHECKS]: ['whyNotDate'], [WIDGETS]: ['DateWidget'] },
  details: { [BLOCK_VIEW]: ['detailsView'], [BLOCK]: ['Details'] },
  file: {
    [HANDLE]: ['attach', 'detach', 'finishUpload'],
    [READ_FIELD]: ['readFiles'],
    [CHECKS]: ['storedFailure', 'FILE_WORDS'],
    [`${FIELDS}/validity.ts`]: ['uploadFailure'],
    [FIELD_VIEW]: ['filesView'],
    [WIDGETS]: ['FileWidget'],
  },
  grid: { [BLOCK_VIEW]: ['gridView'], [BLOCK]: ['Grid'] },
  group: { [BLOCK]: ['Group'] },
  image: { [BLOCK]: ['Image'] },
  link: { [BLOCK]: ['Link'] },
  list: { [BLOCK]: ['List'] },
  lookup: {
    [HANDLE]: ['choose', 'searchNow', 'retrySearches'],
    [EDITS]: ['searchAfterTyping', 'spellOutChoice', 'holdCommitForSearch', 'selectAutomatically'],
    [`${ACT}/search.ts`]: ['startSearch'],
    [`${ACT}/endings.ts`]: ['endSearch'],
    [`${ACT}/replies.ts`]: ['keepSearch', 'recordSearch'],
    [READ_FIELD]: ['readLookup'],
    [FIELD_VIEW]: ['lookupDetails'],
    [WIDGETS]: ['LookupWidget'],
  },
  notice: { [BLOCK]: ['Notice'] },
  number: { [WIDGETS]: ['AmountWidget'] },
  panel: { [BLOCK_VIEW]: ['panelView'], [BLOCK]: ['Panel'] },
  quantities: { [READ_FIELD]: ['readQuantities'], [CHECKS]: ['quantityFailure'], [WIDGETS]: ['QuantitiesWidget'] },
  radio: { [WIDGETS]: ['ScaleWidget'] },
  repeat: {
    [HANDLE]: ['addRow', 'removeRow'],
    [CHECKS]: ['rowCountFailure'],
    [FIELD_VIEW]: ['repeatDetails'],
    [WIDGETS]: ['RepeatWidget'],
  },
  section: { [HANDLE]: ['toggleSection'], [BLOCK_VIEW]: ['sectionView'], [BLOCK]: ['Section'] },
  sections: { [BLOCK]: ['Sections'] },
  select: { [WIDGETS]: ['SelectWidget'] },
  stepper: { [BLOCK_VIEW]: ['stepperSteps'], [BLOCK]: ['Stepper'] },
  summary: { [BLOCK_VIEW]: ['summaryGroups'], [BLOCK]: ['Summary'] },
  table: { [BLOCK]: ['Table'] },
  textarea: { [WIDGETS]: ['TextareaWidget'] },
};

/**
 * Uses of code that can be reached only in a program with one of these traits, whatever its config, its visitor or a
 * saved visit holds. Only these uses are cut, so code that any other file comes to need stays in the bundle.
 */
export const OPTIONAL_CODE: [traits: Trait[], uses: Uses][] = [
  ...Object.entries(BY_BLOCK_TYPE).map(([type, uses]): [Trait[], Uses] => [[`type:${type as Block['type']}`], uses]),
  [['key:custom'], { [BLOCK_VIEW]: ['customView'], [BLOCK]: ['Custom'] }],
  [['key:mask', 'key:digitsOnly'], { 'renderer/form/use-box.ts': ['attachMask'] }],
  [
    ['key:money'],
    { [READ_FIELD]: ['readMoney'], [CHECKS]: ['whyNotMoney', 'moneyText'], [FIELD_VIEW]: ['moneyDetails'] },
  ],
  [['key:options'], { [FIELD_VIEW]: ['optionView'] }],
  [['key:scale'], { [CHECKS]: ['RATING_WORDS'] }],
  [['do:set', 'do:clear'], { [`${ACT}/actions.ts`]: ['assign'] }],
  [['do:open', 'do:close'], { [`${ACT}/actions.ts`]: ['openOrClose'] }],
  // Every call has a method.
  [
    ['key:method'],
    {
      [HANDLE]: ['receive', 'send'],
      [`${ACT}/actions.ts`]: ['startCall'],
      [`${ACT}/settle.ts`]: ['send'],
      [BROWSER_VISIT]: ['transport'],
    },
  ],
  [['key:device'], { [TRANSPORT]: ['findPosition'] }],
  [['key:encryption'], { [TRANSPORT]: ['encryptedBody'] }],
  [['key:logging'], { [`${ACT}/logging.ts`]: ['fillRequest'] }],
  [['key:chat'], { 'engine/runtime/visit.ts': ['watchChat'], [BROWSER_VISIT]: ['findChat'] }],
  [['key:dialogs'], { 'renderer/dialog/dialogs.tsx': ['Modal'] }],
  [['key:functions'], { 'engine/runtime/model/reading.ts': ['callCustom'] }],
  [['key:translations'], { 'engine/runtime/engine.ts': ['switchLanguage'] }],
];
