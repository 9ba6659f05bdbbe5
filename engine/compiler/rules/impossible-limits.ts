import type * as Format from '../../../schemas/types.ts';
import { compare } from '../../expression/evaluate/values.ts';
import { patternFault } from '../analysis/patterns.ts';
import type { Path } from '../finding.ts';
import type { FieldNode } from '../model/nodes.ts';
import { constantOf } from '../resolve/constant.ts';
import { optionsHolder } from '../resolve/written.ts';
import type { Rule } from './rule.ts';

const PHONE_DIGITS = { least: 7, most: 15 };

/** A key of the field, and what is wrong with it. */
type Fault = [key: Path, problem: string];

export const impossibleLimits: Rule = {
  id: 'impossible-limits',
  description: 'No answer can satisfy the limits of a field.',
  severity: 'error',
  check({ fields }, report) {
    for (const field of fields) {
      for (const [key, problem] of faultsOf(field)) {
        const holder = key[0] === 'options' ? optionsHolder(field.block.path) : field.block.path;
        const name = field.name.at(holder === field.block.path ? -1 : -2) ?? '';
        report({ path: [...holder, ...key] }, `Nothing can satisfy "${name}": ${problem}`);
      }
    }
  },
};

function* faultsOf(field: FieldNode): Generator<Fault> {
  const { source, constants } = field;
  if (source.type === 'text' || source.type === 'textarea') yield* textFaults(source);
  if (source.type === 'phone' && source.mask) yield* phoneFaults(source.mask);
  if (source.type === 'repeat') yield* rowFaults(source, constants.count);
  if ('options' in source) yield* optionFaults(field);
  const { min = null, max = null } = constants;
  if (compare(min, max) > 0) {
    const unset = (['min', 'max'] as const).find((key) => !(key in source));
    const fix = unset
      ? `That is the ${unset} that it has unless you give one. Add "${unset}".`
      : 'Swap or correct them.';
    const problem = `its max, ${JSON.stringify(max)}, is below its min, ${JSON.stringify(min)}.`;
    yield [[unset === 'max' ? 'min' : 'max'], `${problem} ${fix}`];
  } else if (
    'integer' in source &&
    source.integer &&
    typeof min === 'number' &&
    typeof max === 'number' &&
    Math.ceil(min) > max
  ) {
    yield [['max'], `there is no whole number from ${min} to ${max}. Widen the range, or remove "integer".`];
  }
}

function* textFaults({
  minLength = 0,
  maxLength = Infinity,
  mask,
  pattern,
}: Format.TextField | Format.TextareaField): Generator<Fault> {
  const length = Array.from(mask ?? '').length;
  if (maxLength < Math.max(minLength, 1)) {
    yield [
      ['maxLength'],
      `its maxLength, ${maxLength}, is below ${minLength > 0 ? `its minLength, ${minLength}` : '1'}. Raise it.`,
    ];
  } else if (mask && (length < minLength || length > maxLength)) {
    const limit = length < minLength ? `its minLength is ${minLength}` : `its maxLength is ${maxLength}`;
    yield [
      ['mask'],
      `its mask makes every answer ${length} characters long, but ${limit}. Remove the length: the mask sets it.`,
    ];
  }
  const fault = patternFault(pattern ?? '');
  if (fault) yield [['pattern'], `its pattern ${fault}`];
}

function* phoneFaults(mask: string): Generator<Fault> {
  const digits = mask.replace(/[^#*\d]/g, '').length;
  const { least, most } = PHONE_DIGITS;
  if (/\p{L}/u.test(mask) || digits < least || digits > most) {
    yield [
      ['mask'],
      `a phone number has ${least} to ${most} digits and no letters, which its mask does not allow. Write # for each digit.`,
    ];
  }
}

function* rowFaults({ min, max = Infinity, optional }: Format.RepeatField, count: unknown): Generator<Fault> {
  const least = min ?? (optional ? 0 : 1);
  if (max < least) yield [['max'], `its max, ${max}, is below its min, ${least}. Swap or correct them.`];
  if (typeof count === 'number' && (count < 0 || !Number.isInteger(count)))
    yield [['count'], `it cannot have ${count} rows. Give a whole number.`];
}

function* optionFaults({ options, block }: FieldNode): Generator<Fault> {
  if (block.scope.model.gaps.within(optionsHolder(block.path))) return;
  const never = options.filter(
    ({ when }) => when && !when.isFaulty && !when.readsParams && constantOf(when.expr) === false,
  );
  if (options.length > 0 && never.length === options.length && block.source.type !== 'lookup') {
    yield [['options'], 'none of its options is ever on offer. Correct their conditions.'];
  }
  for (const { path, value } of options) {
    const problem = 'an option whose value is null reads as unanswered. Give it a value, such as "none".';
    if (value === null) yield [[...path.slice(optionsHolder(block.path).length), 'value'], problem];
  }
}
