import type { Block } from '../draft.ts';
import { endingsOf } from '../file-endings.ts';
import { TEXT_FORMATS } from '../pattern.ts';
import type { Source } from '../source.ts';
import { atom, binary, constant, templateOf } from '../terms.ts';
import { equals } from '../logic.ts';
import { asDate, asNumber } from './coerce.ts';
import { filled, fullNameOf, isOn, type Question, type Scope } from './model.ts';
import { complaintOf, textOf } from './texts.ts';
import { attempt, translate } from './translate.ts';
import type { Limits } from './validators.ts';

const BYTES_IN_MB = 1024 * 1024;
const MOST_FILES = 100;

function maskOf(source: Source): string | undefined {
  const settings = source.get('maskType')?.text() === 'pattern' ? source.get('maskSettings') : undefined;
  const pattern = settings?.get('pattern')?.text();
  if (!settings || !pattern) return undefined;
  if (/\\|[A*]/.test(pattern)) {
    settings.omit('This mask has a fixed character that a journey would take for a place to type in.');
    return undefined;
  }
  if (!isOn(settings, 'saveMaskedValue'))
    settings.note('The answer is stored as it is shown, with the fixed characters of its mask.');
  return pattern.replaceAll('#', '*').replaceAll('9', '#').replaceAll('a', 'A');
}

export function textField(question: Question, scope: Scope, limits: Limits): Block {
  const { source, type } = question;
  const setting = source.get('inputType');
  const inputType = setting?.text()?.toLowerCase() ?? 'text';
  const format = inputType === 'email' ? undefined : TEXT_FORMATS.get(inputType === 'time' ? 'clock' : inputType);
  if (format) {
    limits.patterns.push(format.pattern);
    setting?.note(`It is typed as text, such as ${format.placeholder ?? ''}.`);
  } else if (!['text', 'email', 'tel', 'url', 'password'].includes(inputType))
    setting?.omit('It is typed as plain text.');
  if (inputType === 'password') {
    scope.survey.draft.sensitive.push(fullNameOf(question));
    setting?.note(
      'A password shows as it is typed. No other question can read it, and storing it needs ENCRYPTION_KEY.',
    );
  }
  if (source.get('maskType')?.text() === 'datetime')
    source.get('maskType')?.omit('It is typed as plain text, with no mask.');
  limits.isEmail = inputType === 'email';
  const own = source.get('maxLength')?.number() ?? -1;
  const longest = own < 0 ? scope.survey.source.get('maxTextLength')?.number() : own;
  if (longest && longest > 0) limits.bound('maxLength', Math.floor(longest));
  return {
    type: type === 'comment' ? 'textarea' : 'text',
    placeholder: textOf(source.get('placeholder', 'placeHolder'), scope) ?? format?.placeholder,
    mask: maskOf(source),
    sensitive: inputType === 'password' || undefined,
  };
}

/** `min` and `max`, fixed or worked out. */
function addRange({ source, shape, type }: Question, scope: Scope, limits: Limits): void {
  const convert = shape === 'date' ? asDate : asNumber;
  for (const key of ['min', 'max'] as const) {
    const expression = filled(source, `${key}ValueExpression`);
    const fixed = expression ? undefined : (filled(source, key) ?? source.get('maskSettings')?.get(key));
    const term = fixed ? constant(fixed.value()) : translate(expression, scope);
    const place = fixed ?? expression;
    const limit = term && place && attempt(place, () => convert(term));
    if (limit && limit.kind !== 'nothing') limits.bounds[key] = templateOf(limit);
    else if (type === 'slider') limits.bounds[key] = key === 'min' ? 0 : 100;
    const printedLimit = limit?.value === undefined ? `{{${limit?.code ?? 'null'}}}` : String(limits.bounds[key]);
    const inWords = (text: string): string => text.replaceAll('{0}', () => printedLimit);
    if (limit)
      limits.messages[key] = textOf(source.get(`${key}ErrorText`), { ...scope, at: undefined }, undefined, inWords);
  }
}

export function dateField(question: Question, scope: Scope, limits: Limits): Block {
  addRange(question, scope, limits);
  return { type: 'date' };
}

export function numberField(question: Question, scope: Scope, limits: Limits): Block {
  const { source, type } = question;
  addRange(question, scope, limits);
  if (type === 'slider' || source.get('inputType')?.text() === 'range')
    source.get('inputType', 'type')?.note('The number is typed, not set with a slider.');
  const setting = filled(source, 'step');
  const step = setting?.peek() === 'any' ? setting.text() : (setting?.number() ?? (type === 'slider' ? 1 : undefined));
  if (setting && typeof step === 'number' && step > 0 && step !== 1) {
    const remainder = binary(atom('value', 'number'), '%', constant(step), 'number');
    limits.rule(
      setting,
      equals(remainder, constant(0)),
      textOf(source.get('stepErrorText'), { ...scope, at: undefined }, undefined, (text) =>
        text.replaceAll('{0}', String(step)),
      ) ?? complaintOf(question, scope, 'this answer is not valid.'),
    );
  }
  const isMoney = source.get('maskType')?.text() === 'currency';
  if (isMoney)
    source.get('maskType')?.note('The amount is in the "currency" of journey.json, which is USD unless you set it.');
  const isWhole = step === 1 || source.get('maskSettings')?.get('precision')?.number() === 0;
  return {
    type: isMoney ? 'money' : 'number',
    integer: (isWhole && !isMoney) || undefined,
    placeholder: textOf(source.get('placeholder', 'placeHolder'), scope),
  };
}

export function fileField({ source }: Question): Block {
  const types = source.get('acceptedTypes');
  const categories = (source.get('acceptedCategories')?.items() ?? [])
    .map((each) => `${each.text() ?? ''}/*`)
    .filter((each) => each !== 'custom/*');
  const bytes = source.get('maxSize')?.number() ?? 0;
  const most = Math.min(source.get('maxFiles')?.number() ?? MOST_FILES, MOST_FILES);
  source.note(
    `Files are uploaded to the journey's server, and stored as { id, name, size, type }.${bytes > 0 ? '' : ' Each may be up to 10 MB unless you set "maxSizeMb".'}`,
  );
  for (const key of ['storeDataAsText', 'waitForUpload']) source.get(key)?.flag();
  return {
    type: 'file',
    accept: endingsOf([...(types?.text()?.split(',') ?? []), ...categories], types ?? source),
    maxSizeMb: bytes > 0 ? Math.min(1000, Math.ceil((bytes / BYTES_IN_MB) * 1000) / 1000) : undefined,
    max: isOn(source, 'allowMultiple') ? most : undefined,
  };
}
