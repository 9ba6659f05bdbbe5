import { type Block, type Checks, demand, type Draft, type Drafted, newChecks, within } from '../draft.ts';
import { asMarkdown, asTemplate } from '../escape.ts';
import { all, ALWAYS, any, isAnswered, NEVER, not, whenOf } from '../logic.ts';
import { complaintAbout, inWords } from '../names.ts';
import type { Source } from '../source.ts';
import { RANKS, type Term, Unsayable } from '../terms.ts';
import { type Condition, keyword, type Shape } from './facets.ts';
import { defaultOf, ownKeysOf } from './fields.ts';
import { firstOf, uiSetting } from './keywords.ts';
import { limitsOf, type Writer } from './limits.ts';
import { Matcher, termOf } from './matches.ts';

const MOST_ROWS = 1000;

/** What is left of a condition where `known` holds. */
function given(known: Term, term: Term): Term {
  const operands = (of: Term, operator: '&&' | '||'): readonly Term[] =>
    (of.rank === RANKS[operator] && of.parts) || [of];
  const facts = operands(known, '&&');
  const isSure = (part: Term): boolean =>
    facts.some(({ code }) => code === part.code) || all(known, not(part)).value === false;
  return all(...operands(term, '&&').filter((part) => !isSure(part) && !operands(part, '||').some(isSure)));
}

function textFor(shape: Shape, key: string): string | undefined {
  const shown = uiSetting(shape, key)?.text();
  const schemas = [
    ...shape.facets.filter(({ conditions }) => conditions === shape.entries[0]?.conditions).map(({ schema }) => schema),
    ...(shape.chooses?.tests ?? []),
  ];
  const [own] = schemas.map((schema) => keyword(schema, key)?.text()).filter((text) => text?.trim());
  return shown?.trim() ? shown : own;
}

export const titleOf = (shape: Shape): string | undefined => textFor(shape, 'title');

export function hintOf(shape: Shape): string | undefined {
  const texts = [textFor(shape, 'description'), uiSetting(shape, 'help')?.text()].filter((text): text is string =>
    Boolean(text?.trim()),
  );
  return texts.length > 0 ? texts.map(asMarkdown).join('\n\n') : undefined;
}

const labelOf = (shape: Shape): string => asTemplate(titleOf(shape) ?? inWords(shape.given));

function inOrder(shape: Shape): Shape[] {
  const listed = (uiSetting(shape, 'order')?.items() ?? []).map((item) => {
    const key = item.text() ?? '';
    if (key !== '*' && !shape.members.has(key)) item.omit('There is no property of this name.', 'look');
    return key;
  });
  const rankOf = ({ given: key }: Shape): number =>
    [listed.indexOf(key), listed.indexOf('*'), listed.length].find((rank) => rank >= 0) ?? 0;
  return [...shape.members.values()].sort((a, b) => rankOf(a) - rankOf(b));
}

/** Writes the blocks that ask for a schema's values. */
export class BlockWriter {
  asked = 0;
  private readonly draft: Draft;
  private readonly root: Source;
  private readonly matcher: Matcher;

  constructor(draft: Draft, root: Source) {
    this.draft = draft;
    this.root = root;
    this.matcher = new Matcher(root);
  }

  /** The members of an object. Its demands apply while it is needed, or once any of it is answered. */
  membersOf(shape: Shape, checks: Checks, needed: Term, path: string): Block[] {
    const { parts = [] } = termOf(shape);
    const isThere = (apartFrom?: Shape): Term =>
      any(needed, ...parts.filter(({ code }) => !apartFrom || code !== termOf(apartFrom).code).map(isAnswered));
    const initials = shape.initial ?? firstOf(shape.facets, 'default');
    for (const { key, source } of shape.requirements)
      if (!shape.members.has(key)) source.omit('No schema describes this property, so it is not asked for.');
    const blocks = inOrder(shape).flatMap((member) => {
      member.initial = initials?.get(member.given);
      const needs = shape.requirements
        .filter(({ key }) => key === member.given)
        .map(({ conditions }) => this.holds(conditions));
      return this.blocksOf(member, checks, all(isThere(member), any(...needs)), path);
    });
    const title = titleOf(shape);
    for (const { source, facet } of shape.assertions) {
      const test = this.attempt(source, () => this.matcher.satisfies(source, shape));
      const message = `${title ? `${asTemplate(title)}: these` : 'These'} answers do not go together, or one is missing.`;
      if (test)
        demand(this.draft, source, checks, { when: all(isThere(), this.holds(facet.conditions)), test, message });
    }
    for (const { key, source, branches, conditions } of shape.coverings) {
      const member = shape.members.get(key);
      if (!member || member.form === 'omitted') continue;
      const test = any(
        not(isAnswered(termOf(member))),
        ...branches.map((schema) => this.holds([{ of: shape, property: key, schema }])),
      );
      demand(this.draft, source, checks, {
        when: this.holds(conditions),
        test,
        message: complaintAbout(labelOf(member), 'this answer is not allowed.'),
        focus: member.name,
      });
    }
    return blocks;
  }

  blocksOf(shape: Shape, outer: Checks, need: Term, path: string): Block[] {
    const source = shape.entries[0]?.schema ?? shape.chooses?.source;
    if (!source || shape.form === 'omitted') return [];
    const allowed = shape.entries.filter(({ schema }) => schema.peek() !== false);
    const barred = shape.entries.filter(({ schema }) => schema.type === 'boolean' && !schema.flag());
    const reasons = (shape.chooses ? [shape.chooses] : allowed).map(({ conditions }) => this.holds(conditions));
    const when = given(
      outer.shown,
      all(any(...reasons), ...barred.map(({ conditions }) => not(this.holds(conditions)))),
    );
    const checks = within(outer, when);
    const needed = given(checks.shown, need);
    const common = { label: labelOf(shape), hint: hintOf(shape), when: whenOf(when) };
    if (shape.form === 'group') {
      const blocks = this.membersOf(shape, checks, needed, path);
      const hint = common.hint ? [{ type: 'paragraph', text: common.hint }] : [];
      if (shape.members.size === 0) source.note('This object has no properties to ask for.', 'omitted');
      return blocks.length === 0
        ? []
        : [
            this.draft.from(source, {
              type: 'group',
              title: common.label,
              when: common.when,
              blocks: [...hint, ...blocks],
            }),
          ];
    }

    const writer: Writer = {
      draft: this.draft,
      root: this.root,
      matcher: this.matcher,
      appliesWhen: ({ conditions }) => given(checks.shown, this.holds(conditions)),
    };
    const limits = limitsOf(shape, common.label, writer);
    const isList = termOf(shape).kind === 'list' && firstOf(shape.facets, 'items') !== undefined;
    // A list that may be empty, and an unticked box, are answers already.
    const minimums = shape.facets
      .filter(({ schema }) => Number(keyword(schema, 'minItems')?.peek() ?? 0) > 0)
      .map(writer.appliesWhen);
    const isTickNeeded = shape.form === 'checkbox' && shape.options?.every(({ value }) => value === true) === true;
    const required =
      shape.form === 'checkbox' ? (isTickNeeded ? ALWAYS : NEVER) : isList ? all(needed, any(...minimums)) : needed;
    const isSometimes = required.value === undefined;
    if (isSometimes && shape.row)
      demand(this.draft, source, checks, {
        when: required,
        test: isAnswered(termOf(shape)),
        message: complaintAbout(common.label, 'an answer is needed.'),
        focus: shape.name,
      });
    if (isTickNeeded) limits.rules = [];
    if (isList && required.value !== true)
      firstOf(shape.facets, 'minItems')?.note('If this is left empty, it is stored as an empty list.');
    const own = shape.row
      ? this.rowsOf(shape.row, limits, `${path}${shape.name}.`, required)
      : ownKeysOf(shape, writer, limits);
    if (own.sensitive) this.draft.sensitive.push(path + shape.name);
    const isTyped = ['text', 'textarea', 'email', 'number', 'select'].includes(own.type);
    const placeholder = isTyped ? uiSetting(shape, 'placeholder')?.text() : undefined;
    this.asked++;
    return [
      this.draft.from(source, {
        ...{ type: own.type, name: shape.name },
        ...common,
        optional: required.value === false || (isSometimes && shape.row !== undefined) || undefined,
        requiredWhen: isSometimes && !shape.row ? required.code : undefined,
        autocomplete: isTyped ? uiSetting(shape, 'autocomplete')?.text() : undefined,
        default: defaultOf(shape),
        ...limits,
        ...own,
        ...(placeholder && { placeholder: asTemplate(placeholder) }),
      }),
    ];
  }

  private rowsOf(row: Shape, limits: Drafted, path: string, required: Term): Block {
    const checks = newChecks(true);
    const title = titleOf(row);
    const hint = row.form === 'group' ? hintOf(row) : undefined;
    const blocks =
      row.form === 'group' ? this.membersOf(row, checks, ALWAYS, path) : this.blocksOf(row, checks, ALWAYS, path);
    const { min, max, rules } = limits as { min?: number; max?: number; rules: Drafted[] };
    const isFloored = required.value !== true && min !== undefined && min > 1;
    const floor = isFloored ? [{ test: `value.length >= ${min}`, message: `Add at least ${min}, or none.` }] : [];
    return {
      type: 'repeat',
      min: required.value === true && min !== 1 ? min : undefined,
      max: max === undefined ? undefined : Math.min(max, MOST_ROWS),
      rowLabel: title && row.form === 'group' ? `${asTemplate(title)} {{index + 1}}` : undefined,
      blocks: [...(hint ? [{ type: 'paragraph', text: hint }] : []), ...blocks],
      rules: [...floor, ...rules, ...checks.rules],
    };
  }

  /** A condition that cannot be said never holds, so that nothing is demanded on a guess. */
  private holds(conditions: readonly Condition[]): Term {
    const terms = conditions.map((condition) => {
      const say = (): Term => this.matcher.holds([condition]);
      return condition.schema
        ? (this.attempt(condition.schema, say, ' What depends on it never applies.') ?? NEVER)
        : say();
    });
    return all(...terms);
  }

  private attempt(source: Source, say: () => Term, consequence = ''): Term | undefined {
    try {
      return say();
    } catch (error) {
      if (!(error instanceof Unsayable)) throw error;
      source.omit(error.message + consequence);
      return undefined;
    }
  }
}
