// What people who know other form tools tend to write, which no spelling check would trace to this format's word.

type Words = Readonly<Record<string, readonly string[]>>;

const KEYS: Words = {
  when: ['if', 'condition', 'visibleif', 'showif', 'visible'],
  requiredWhen: ['requiredif'],
  options: ['choices', 'enum', 'items'],
  blocks: ['fields', 'elements', 'children', 'components', 'questions'],
  screens: ['pages', 'steps'],
  hint: ['help', 'helptext', 'tooltip'],
  label: ['title', 'text', 'question'],
  title: ['label', 'heading', 'name'],
  text: ['content', 'label'],
  name: ['id', 'key'],
  default: ['defaultvalue', 'initial', 'value'],
  rules: ['validators', 'validation', 'validate'],
  pattern: ['regex'],
  min: ['minimum'],
  max: ['maximum'],
  go: ['goto', 'next', 'screen'],
  url: ['href', 'src'],
  actions: ['onclick', 'onpress'],
  submit: ['onsubmit'],
};

const TYPES: Words = {
  text: ['string', 'input', 'textfield'],
  textarea: ['comment', 'multiline'],
  phone: ['tel', 'telephone'],
  number: ['integer', 'int'],
  money: ['currency', 'amount'],
  rating: ['stars', 'scale'],
  grid: ['matrix', 'likert'],
  file: ['upload', 'attachment'],
  checkbox: ['boolean'],
  radio: ['radios', 'radiogroup'],
  select: ['dropdown'],
  lookup: ['autocomplete', 'typeahead'],
  group: ['fieldset'],
  details: ['accordion', 'collapsible', 'disclosure'],
  botCheck: ['captcha', 'recaptcha'],
  paragraph: ['html', 'markdown'],
};

function ours(words: Words, written: string, candidates: readonly string[]): string | undefined {
  return candidates.find((candidate) => words[candidate]?.includes(written.toLowerCase()));
}

export const keyKnownAs = (written: string, keys: readonly string[]): string | undefined => ours(KEYS, written, keys);

export const typeKnownAs = (written: string, types: readonly string[]): string | undefined =>
  ours(TYPES, written, types);
