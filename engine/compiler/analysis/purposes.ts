import type { FieldNode } from '../model/nodes.ts';
import { labelWords, wordsOf } from './words.ts';

/** Words that leave an answer the visitor's own. */
const OWN = '(?:your|my|contact|customer|applicant|personal|billing|shipping|delivery|mailing|home|work|legal|current)';
const OWN_GROUP = new RegExp(`^(?:(?:${OWN}|you|about|address|details|name|business|company|payment|card) ?)*$`);

const SOMEONE_ELSE =
  /\b(spouse|partner|child|children|parent|guardian|friend|recipient|referee|emergency|kin|landlord|employer|manager|doctor|witness|beneficiary|dependant|dependent|guest|pet|previous|former|other|their)\b/;

const TYPED = ['text', 'lookup'];
const CHOSEN = [...TYPED, 'select'];

const PURPOSES = (
  [
    ['email', 'e ?mail(?: address)?', TYPED],
    ['tel', '(?:tele|mobile |cell )?phone(?: number)?|mobile number', TYPED],
    ['given-name', '(?:first|given) ?name|forename', TYPED],
    ['family-name', '(?:last|family) ?name|surname', TYPED],
    ['additional-name', 'middle names?', TYPED],
    ['cc-name', 'name on (?:the |your )?card|card ?holder(?: name)?', TYPED],
    ['name', '(?:full ?)?name', ['text']],
    [
      'organization',
      '(?:company|organi[sz]ation)(?: name)?|business name|name of (?:your )?(?:company|business)',
      TYPED,
    ],
    ['organization-title', 'job title', TYPED],
    ['postal-code', '(?:zip|postal|post) ?code|zip', [...TYPED, 'number']],
    ['address-line2', '(?:street )?address(?: line)? 2', TYPED],
    ['address-line1', '(?:street )?address(?: line)? 1|street(?: address)?', TYPED],
    ['street-address', 'street(?: address)?', ['textarea']],
    ['address-level2', 'city|town|town or city|city or town', CHOSEN],
    ['country-name', 'country', ['text']],
    ['bday', 'date of birth|birth ?date|birthday|dob', ['date', 'text']],
    ['cc-number', '(?:credit |debit |payment )?card (?:number|no)|cc number|credit card', ['text', 'number']],
    ['cc-exp', 'card expir(?:y|ation)(?: date)?', ['text']],
    ['cc-csc', '(?:card )?(?:cvv|cvc|csc)(?: 2)?|card security code', ['text', 'number']],
    ['username', 'user ?name', ['text']],
    ['one-time-code', 'one time (?:pass)?code|otp|verification code', ['text']],
  ] satisfies [string, string, string[]][]
).map(([token, words, types]) => ({ token, types, pattern: new RegExp(`^(?:${OWN} )*(?:${words})$`) }));

/** The `autocomplete` that a field obviously wants, and whether it can be taken to be about the visitor. */
export function purposeOf(field: FieldNode): { token: string; isCertain: boolean } | undefined {
  const { source, name, block } = field;
  const label = labelWords(field);
  // The renderer already gives these two, so writing them down changes nothing.
  if (source.type === 'email' || source.type === 'phone') {
    const token = source.type === 'email' ? 'email' : 'tel';
    const saysNoMore = label === undefined || PURPOSES.some((each) => each.token === token && each.pattern.test(label));
    return { token, isCertain: saysNoMore && !SOMEONE_ELSE.test(wordsOf(field.fullName)) && !field.isSensitive };
  }
  const tokenFor = (words: string | undefined): string | undefined =>
    PURPOSES.find(({ types, pattern }) => types.includes(source.type) && pattern.test(words ?? ''))?.token;
  const group = wordsOf(name.slice(0, -1).join(' '));
  const byName = tokenFor(wordsOf(name.slice(-2).join(' '))) ?? tokenFor(wordsOf(name.at(-1) ?? ''));
  const byLabel = tokenFor(label);
  const token = byLabel ?? byName;
  if (token === undefined || SOMEONE_ELSE.test(`${wordsOf(field.fullName)} ${label ?? ''}`)) return undefined;
  // Anything can have a name.
  const isOwnName =
    /^(your|full) /.test(label ?? '') ||
    /\b(full ?|your |contact |customer |applicant )name$/.test(wordsOf(field.fullName));
  if (token === 'name' && !isOwnName) return undefined;
  const isPlain = OWN_GROUP.test(group) && !block.scope.use && !field.isSensitive && source.type !== 'lookup';
  return { token, isCertain: isPlain && byName === byLabel };
}
