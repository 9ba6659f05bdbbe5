import { writeExpression } from '../../engine/describe/expression.ts';
import type { Expr } from '../../engine/expression/ast.ts';
import { evaluate } from '../../engine/expression/evaluate/index.ts';
import { compileExpression, type Signature, SIGNATURES, usageOf, walk } from '../../engine/expression/index.ts';
import { FUNCTION_EXAMPLES } from './function-examples.ts';
import { code, plain, table } from './markdown.ts';

const valueOf = (expr: Expr): ReturnType<typeof evaluate> =>
  evaluate(expr, { read: () => null, local: () => null, locale: 'en-US', currency: 'USD' });

function outermostCall(expr: Expr): Signature | undefined {
  const found: (Signature | undefined)[] = [];
  walk(expr, (inner) => {
    if (inner.op !== 'function' && inner.op !== 'method') return;
    const on = inner.op === 'method' ? (typeof valueOf(inner.of) === 'string' ? 'text' : 'list') : undefined;
    found.push(SIGNATURES.find((each) => each.name === inner.name && each.on === on));
  });
  return found[0];
}

function rowsOf(examples: string[]): string[][] {
  const shown = new Map<Signature, string[]>();
  for (const source of examples) {
    const { expr, problems } = compileExpression(source, {
      resolve() {
        throw new Error(`The example ${source} reads a name.`);
      },
    });
    const signature = outermostCall(expr);
    if (!signature || problems.length > 0) throw new Error(`The example ${source} is not a sound call.`);
    const result = writeExpression({ op: 'literal', value: valueOf(expr) });
    shown.set(signature, [...(shown.get(signature) ?? []), `${code(source)} → ${code(result)}`]);
  }
  return Array.from(shown, ([signature, lines]) => [
    code((signature.on ? `${signature.on}.` : '') + usageOf(signature)),
    plain(signature.description),
    lines.join(', '),
  ]);
}

export function functionsPage(): string[] {
  return [
    '# Every method and function',
    'For use in [expressions](../expressions.md). A `?` marks an argument that you can leave out. The examples are in American English.',
    ...Object.entries(FUNCTION_EXAMPLES).flatMap(([topic, examples]) => [
      `## ${topic}`,
      table(['Call', 'Gives', 'Example'], rowsOf(examples)),
    ]),
  ];
}
