import { type Checks, demand, type Drafted } from '../draft.ts';
import { all, isAnswered, not } from '../logic.ts';
import { allPatterns, journeyPattern, TEXT_FORMATS } from '../pattern.ts';
import type { Source } from '../source.ts';
import { atom, binary, constant, dot, type Term } from '../terms.ts';
import { asNumber } from './coerce.ts';
import { filled, isOn, type Question, type Scope } from './model.ts';
import { termOf } from './references.ts';
import { validatorTypeOf } from './shapes.ts';
import { complaintOf, textOf } from './texts.ts';
import { attempt, conditionFrom } from './translate.ts';

const INVALID = 'this answer is not valid.';

export const answerOf = (question: Question, scope: Scope): Term =>
  termOf(question, question.repeat ? 'item' : 'answers', scope);

/** The limits and rules of one field, gathered from its settings and its validators. */
export class Limits {
  readonly rules: Drafted[] = [];
  readonly messages: Record<string, string | undefined> = {};
  readonly bounds: Partial<Record<'min' | 'max' | 'minLength' | 'maxLength', unknown>> = {};
  readonly patterns: string[] = [];
  isEmail = false;
  private readonly question: Question;
  private readonly scope: Scope;

  constructor(question: Question, scope: Scope) {
    this.question = question;
    this.scope = scope;
  }

  rule(source: Source, test: Term, message: string): void {
    if (test.value !== true) this.rules.push(this.scope.survey.draft.from(source, { test: test.code, message }));
  }

  /** Of two fixed limits, the tighter counts. */
  bound(key: keyof Limits['bounds'], limit: number | undefined, message?: string): void {
    const known = this.bounds[key];
    if (limit === undefined || (typeof known === 'number' && (key.startsWith('min') ? known > limit : known < limit)))
      return;
    this.bounds[key] = limit;
    this.messages[key] = message ?? this.messages[key];
  }

  count(source: Source, operator: '>=' | '<=', limit: number | undefined, message?: string): void {
    if (!limit || limit < 0) return;
    const test = binary(dot(atom('value', 'list'), 'length', 'number'), operator, constant(limit), 'boolean');
    this.rule(
      source,
      test,
      message ??
        complaintOf(this.question, this.scope, operator === '>=' ? 'choose at least' : 'choose at most', limit),
    );
  }

  /** The keys of the field. An email field has no limits, so with any it is a text with one more pattern. */
  keys(): Drafted {
    const isPlainEmail = this.isEmail && this.patterns.length + Object.keys(this.bounds).length === 0;
    const patterns =
      this.isEmail && !isPlainEmail ? [TEXT_FORMATS.get('email')?.pattern ?? '', ...this.patterns] : this.patterns;
    const { invalid, ...others } = this.messages;
    const messages = this.isEmail && !isPlainEmail ? { ...others, pattern: others.pattern ?? invalid } : this.messages;
    const isWorded = Object.values(messages).some(Boolean);
    return {
      ...(isPlainEmail && { type: 'email' }),
      ...this.bounds,
      pattern: allPatterns(patterns),
      messages: isWorded ? messages : undefined,
      rules: this.rules,
    };
  }

  /** `isRequired` says whether the field itself insists on an answer. */
  addValidators(checks: Checks, isRequired: boolean): void {
    for (const validator of this.question.source.get('validators')?.items() ?? []) {
      const severity = validator.get('notificationType')?.text() ?? 'error';
      if (severity !== 'error') validator.omit('A journey has no check that only warns.');
      else if (!this.add(validator, checks, isRequired))
        validator.omit('A journey has no such check for this kind of question.');
    }
  }

  private add(validator: Source, checks: Checks, isRequired: boolean): boolean {
    const { question, scope } = this;
    const type = validatorTypeOf(validator);
    const answer = answerOf(question, scope);
    const isText = question.shape === 'text';
    const fits =
      type === 'expression' ||
      (type === 'answercount'
        ? answer.kind === 'list'
        : type === 'numeric'
          ? !['list', 'group', 'date'].includes(answer.kind)
          : isText);
    if (!fits) return false;
    const message = textOf(validator.get('text'), scope);
    const number = (key: string): number | undefined => validator.get(key)?.number();
    switch (type) {
      case 'numeric':
        this.numeric(validator, answer, message);
        return true;
      case 'text':
        for (const key of ['minLength', 'maxLength'] as const)
          this.bound(key, Math.floor(number(key) ?? 0) || undefined, message);
        if (validator.get('allowDigits')?.flag() === false) this.pattern('\\D$', message);
        return true;
      case 'answercount':
        this.count(validator, '>=', number('minCount'), message);
        this.count(validator, '<=', number('maxCount'), message);
        return true;
      case 'email':
        this.isEmail = true;
        this.messages.invalid = message;
        return true;
      case 'regex': {
        const pattern = journeyPattern(
          validator.get('regex')?.text() ?? '',
          isOn(validator, 'caseInsensitive', 'insensitive'),
        );
        if (pattern === undefined) validator.omit('This is not a regular expression.');
        else if (pattern !== '') this.pattern(pattern, message);
        return true;
      }
      case 'expression': {
        const test = conditionFrom(filled(validator, 'expression'), scope);
        const wording = (): string => message ?? complaintOf(question, scope, INVALID);
        if (!test) return true;
        // SurveyJS runs this kind on an empty answer too, and a field's own rules are skipped then.
        if (isRequired && answer.kind !== 'group') this.rule(validator, test, wording());
        else
          demand(scope.survey.draft, validator, checks, {
            test,
            message: wording(),
            focus: answer.kind === 'group' ? undefined : question.name,
          });
        return true;
      }
      default:
        return false;
    }
  }

  private pattern(pattern: string, message: string | undefined): void {
    this.patterns.push(pattern);
    const known = this.messages.pattern;
    if (known && message && known !== message)
      this.question.source
        .get('validators')
        ?.note('A field has one message for all its patterns, so the first is used.');
    this.messages.pattern = known ?? message;
  }

  private numeric(validator: Source, answer: Term, message: string | undefined): void {
    const [min, max] = ['minValue', 'maxValue'].map((key) => validator.get(key)?.number());
    const isFree = typeof this.bounds.min !== 'string' && typeof this.bounds.max !== 'string';
    if (this.question.shape === 'number' && isFree) {
      this.bound('min', min, message);
      this.bound('max', max, message);
      this.messages.invalid ??= message;
      return;
    }
    attempt(validator, () => {
      const number = asNumber(atom('value', answer.kind, { nullable: false }));
      const isOutside = (operator: '<' | '>', limit: number | undefined): Term[] =>
        limit === undefined ? [] : [not(binary(number, operator, constant(limit), 'boolean'))];
      this.rule(
        validator,
        all(isAnswered(number), ...isOutside('<', min), ...isOutside('>', max)),
        message ?? complaintOf(this.question, this.scope, INVALID),
      );
    });
  }
}
