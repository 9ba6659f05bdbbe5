import { writeExpression } from '../../describe/expression.ts';
import type { BinaryOperator, Expr, Read } from '../../expression/ast.ts';
import type { Json } from '../../expression/json.ts';
import { walk } from '../../expression/walk.ts';
import { valueOf } from '../../runtime/model/reading.ts';
import { valueNamed } from '../../runtime/model/translated.ts';
import { shortened, valueInWords } from './names.ts';
import { emptinessOf, fieldRead, linksOf, readClaim, readName, readValueInWords, type Setting } from './reads.ts';
import type { Reason, Source } from './reason.ts';

const LONGEST_CODE = 90;

const RELATIONS: Partial<Record<BinaryOperator, [numbers: string, dates?: string]>> = {
  '==': ['is'],
  '!=': ['is not'],
  '<': ['is less than', 'is before'],
  '<=': ['is at most', 'is on or before'],
  '>': ['is more than', 'is after'],
  '>=': ['is at least', 'is on or after'],
};

const capital = (text: string): string =>
  text.replace(/^(the|it) /, (word) => word.charAt(0).toUpperCase() + word.slice(1));

const evaluated = ({ world, scope, extras }: Setting, expr: Expr): Json => valueOf(world, expr, scope, extras);

const isConstant = (expr: Expr): boolean =>
  expr.op === 'literal' || (expr.op === 'list' && expr.items.every(isConstant));

function nameOf(setting: Setting, expr: Expr, other?: Expr): string {
  if (expr.op === 'read') return readName(setting, expr);
  if (!isConstant(expr)) return shortened(writeExpression(expr), LONGEST_CODE);
  const value = evaluated(setting, expr);
  return other?.op === 'read' ? readValueInWords(setting, other, value) : valueInWords(value);
}

function readsIn(expr: Expr): Read[] {
  const reads = new Map<string, Read>();
  walk(expr, (each) => {
    if (each.op === 'read') reads.set(writeExpression(each), each);
  });
  return [...reads.values()];
}

/** What an expression comes to, and what that rests on. */
function standingOf(setting: Setting, expr: Expr): Omit<Reason, 'text'> {
  const value = evaluated(setting, expr);
  if (expr.op !== 'read') {
    const reads = readsIn(expr);
    const parts = (): Reason[] => reads.map((read) => factOf(setting, read));
    return { now: `It is ${valueInWords(setting.mask(value))}`, ...(reads.length > 0 && { parts }) };
  }
  const [id = ''] = expr.path;
  return {
    now: emptinessOf(setting, expr) ?? `It is ${readValueInWords(setting, expr, value)}`,
    ...linksOf(setting, expr),
    ...(expr.from === 'values' && hasWorking(setting, id) && { parts: () => workingOf(setting, id) }),
  };
}

export function factOf(setting: Setting, expr: Expr): Reason {
  return { text: capital(nameOf(setting, expr)), code: writeExpression(expr), ...standingOf(setting, expr) };
}

function hasWorking({ world }: Setting, id: string): boolean {
  const expr = valueNamed(world, id);
  return expr !== undefined && readsIn(expr).length > 0;
}

function isCondition(expr: Expr): boolean {
  if (expr.op === 'method') return ['includes', 'some', 'every', 'startsWith', 'endsWith'].includes(expr.name);
  return ['&&', '||', 'not'].includes(expr.op) || expr.op in RELATIONS;
}

function stepsOf(setting: Setting, expr: Expr): Reason[] {
  if (isCondition(expr)) return [explainCondition(setting, expr)];
  if (expr.op === 'read') return [factOf(setting, expr)];
  return readsIn(expr).map((read) => factOf(setting, read));
}

/** How a value is worked out. A table is told as far as the row that holds. */
export function workingOf({ world, mask, scope }: Setting, id: string): Reason[] {
  const setting = { world, mask, scope: world.places.screenScope(scope.screen) };
  const rows: Reason[] = [];
  let expr = valueNamed(world, id);
  while (expr?.op === 'if') {
    const test = explainCondition(setting, expr.test);
    rows.push({ ...test, text: `Case ${rows.length + 1}: ${test.text}` });
    expr = test.holds ? expr.then : expr.else;
    if (test.holds) break;
  }
  if (!expr) return rows;
  const result = expr;
  if (rows.length === 0) return stepsOf(setting, result);
  const text = `${rows.at(-1)?.holds ? 'So' : 'Otherwise'} it is ${nameOf(setting, result)}`;
  return [...rows, { text, ...(readsIn(result).length > 0 && { parts: () => stepsOf(setting, result) }) }];
}

function operandsOf(expr: Expr, op: '&&' | '||'): Expr[] {
  return expr.op === op ? [...operandsOf(expr.left, op), ...operandsOf(expr.right, op)] : [expr];
}

/** With one side that varies, that side's standing is the statement's own. */
function about(setting: Setting, text: string, sides: Expr[]): Reason {
  const varying = sides.filter((side) => !isConstant(side));
  const [only] = varying;
  if (only && varying.length === 1) return { text, ...standingOf(setting, only) };
  return { text, ...(only && { parts: () => varying.map((side) => factOf(setting, side)) }) };
}

function comparison(setting: Setting, { op, left, right }: Extract<Expr, { left: Expr }>): Reason {
  const [plain = '', forDates = plain] = RELATIONS[op] ?? [];
  const name = nameOf(setting, left, right);
  if (right.op === 'literal' && right.value === null && (op === '==' || op === '!=')) {
    const field = left.op === 'read' ? fieldRead(setting, left) : undefined;
    const [given, absent] = field?.rest.length === 0 ? ['answered', 'not answered'] : ['not empty', 'empty'];
    return about(setting, `${name} is ${op === '==' ? absent : given}`, [left]);
  }
  const isDated = [left, right].some((side) => typeof evaluated(setting, side) === 'string');
  return about(setting, `${name} ${isDated ? forDates : plain} ${nameOf(setting, right, left)}`, [left, right]);
}

function inclusion(setting: Setting, list: Expr, item: Expr, isDenied: boolean): Reason {
  const [whole, part] = [nameOf(setting, list, item), nameOf(setting, item, list)];
  const text = isConstant(list)
    ? `${part} is ${isDenied ? 'none' : 'one'} of ${whole}`
    : `${whole} ${isDenied ? 'does not include' : 'includes'} ${part}`;
  return about(setting, text, [list, item]);
}

function statementOf(setting: Setting, expr: Expr, holds: boolean): Reason {
  if (expr.op === '&&' || expr.op === '||') {
    const operands = operandsOf(expr, expr.op);
    const parts = (): Reason[] =>
      operands.map((operand) => {
        const part = explainCondition(setting, operand);
        return { ...part, isMoot: part.holds !== holds };
      });
    return { text: expr.op === '&&' ? 'All of these are true' : 'At least one of these is true', parts };
  }
  const [claim, isDenied] = expr.op === 'not' ? [expr.of, true] : [expr, false];
  if (claim.op === 'read') {
    const { now, ...rest } = standingOf(setting, claim);
    // That it is true or false goes without saying.
    const isPlain = typeof evaluated(setting, claim) === 'boolean' && !emptinessOf(setting, claim);
    return { text: readClaim(setting, claim, isDenied), ...rest, ...(!isPlain && { now }) };
  }
  const [item] = claim.op === 'method' && claim.name === 'includes' ? claim.args : [];
  if (claim.op === 'method' && item && item.op !== 'arrow') return inclusion(setting, claim.of, item, isDenied);
  if (isDenied) return { text: 'This is not true', parts: () => [explainCondition(setting, claim)] };
  if ('left' in expr && expr.op in RELATIONS) return comparison(setting, expr);
  if (expr.op === 'literal') return { text: `This is always ${String(holds)} here` };
  const { parts } = standingOf(setting, expr);
  return { text: shortened(writeExpression(expr), LONGEST_CODE), ...(parts && { parts }) };
}

/** A condition in words, with what each of its parts comes to now. `source` is where it is written. */
export function explainCondition(setting: Setting, condition: Expr, source?: Source): Reason {
  const holds = evaluated(setting, condition) === true;
  const statement = statementOf(setting, condition, holds);
  const code = writeExpression(condition);
  return { ...statement, text: capital(statement.text), holds, code, ...(source && { source }) };
}
