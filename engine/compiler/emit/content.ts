import type * as Format from '../../../schemas/types.ts';
import type { Content, Line, Stage } from '../../runtime/program/blocks.ts';
import type { Path } from '../finding.ts';
import { assuming, deciding, type Scope } from '../model/scope.ts';
import { condition, listing, text, texts, whenOf } from '../resolve/sites.ts';
import { compileActions, namedScreen, withError } from './actions.ts';
import { iconOf } from './looks.ts';
import { compileRich } from './markdown.ts';
import { compileUrl } from './url.ts';

export function compileContent(source: Format.Content, id: string, path: Path, scope: Scope): Content {
  const at = (...keys: Path): Path => [...path, ...keys];
  switch (source.type) {
    case 'heading':
      return {
        type: 'heading',
        id,
        text: compileRich(source.text, at('text'), scope, 'inline'),
        level: source.level ?? 2,
      };
    case 'paragraph': {
      const { size } = source;
      return {
        type: 'paragraph',
        id,
        text: compileRich(source.text, at('text'), scope, 'blocks'),
        ...(size && { size }),
      };
    }
    case 'notice': {
      const rich = compileRich(source.text, at('text'), scope, 'blocks');
      return { type: 'notice', id, ...texts(source, ['title'], path, scope), text: rich, tone: source.tone ?? 'info' };
    }
    case 'list':
      return compileList(source, id, path, scope);
    case 'table':
      return compileTable(source, id, path, scope);
    case 'image': {
      const { width, height } = source;
      const size = { ...(width !== undefined && { width }), ...(height !== undefined && { height }) };
      const url = compileUrl(source.url, at('url'), scope, 'fetch');
      return { type: 'image', id, url, alt: text(source.alt, at('alt'), scope), ...size };
    }
    case 'divider':
      return { type: 'divider', id };
    case 'button': {
      const enabled =
        source.enabledWhen === undefined ? undefined : condition(source.enabledWhen, at('enabledWhen'), scope);
      return {
        type: 'button',
        id,
        label: text(source.label, at('label'), scope),
        look: source.look ?? 'secondary',
        ...iconOf(source, path, scope),
        ...(enabled && { enabledWhen: enabled.expr }),
        actions: compileActions(source.actions, at('actions'), assuming(scope, enabled)),
        ...(source.onError && { onError: compileActions(source.onError, at('onError'), withError(scope)) }),
      };
    }
    case 'link': {
      const link = {
        type: source.type,
        id,
        label: text(source.label, at('label'), scope),
        look: source.look ?? 'link',
        ...iconOf(source, path, scope),
        ...(source.newTab && { newTab: source.newTab }),
      };
      if ('url' in source) return { ...link, url: compileUrl(source.url, at('url'), scope, 'follow') };
      return { ...link, go: namedScreen(source.go, at('go'), scope) ?? '' };
    }
    case 'stepper': {
      const steps = source.steps.map((stage, index) => compileStage(stage, at('steps', index), scope));
      return { type: 'stepper', id, ...texts(source, ['label'], path, scope), steps };
    }
    case 'summary': {
      const screens = source.screens?.flatMap(
        (screen, index) => namedScreen(screen, at('screens', index), scope) ?? [],
      );
      return { type: 'summary', id, ...(screens && { screens }) };
    }
  }
}

function compileStage(source: Format.Stage, path: Path, outer: Scope): Stage {
  const when = whenOf(source, path, outer);
  const scope = assuming(outer, when);
  const { screens, doneWhen, actions } = source;
  return {
    ...(when && { when: when.expr }),
    label: text(source.label, [...path, 'label'], scope),
    screens: screens.flatMap((screen, index) => namedScreen(screen, [...path, 'screens', index], scope) ?? []),
    ...(doneWhen !== undefined && { doneWhen: condition(doneWhen, [...path, 'doneWhen'], scope).expr }),
    ...(actions && { actions: compileActions(actions, [...path, 'actions'], scope) }),
  };
}

/** The `each` and `when` of a list's item or a table's row, and the scope of its texts. */
function compileLine(source: { each?: string; when?: string }, path: Path, outer: Scope): [Line, Scope] {
  const list = source.each === undefined ? undefined : listing(source.each, [...path, 'each'], deciding(outer));
  const scope = list?.inside(outer) ?? outer;
  const when = whenOf(source, path, deciding(scope));
  return [{ ...(list && { each: list.expr }), ...(when && { when: when.expr }) }, assuming(scope, when)];
}

function compileList(source: Format.ListBlock, id: string, listPath: Path, outer: Scope): Content {
  const items = source.items.map((item, index) => {
    const path = [...listPath, 'items', index];
    if (typeof item === 'string') return { text: compileRich(item, path, outer, 'inline') };
    const [line, scope] = compileLine(item, path, outer);
    return { ...line, text: compileRich(item.text, [...path, 'text'], scope, 'inline') };
  });
  return { type: 'list', id, ...(source.ordered && { ordered: true }), items };
}

function compileTable(source: Format.TableBlock, id: string, tablePath: Path, outer: Scope): Content {
  const columns = source.columns.map((column, index) => {
    const path = [...tablePath, 'columns', index];
    if (typeof column === 'string') return { label: text(column, path, outer), align: 'start' as const };
    return { label: text(column.label, [...path, 'label'], outer), align: column.align ?? 'start' };
  });
  const cellsOf = (cells: string[], path: Path, scope: Scope) =>
    cells.map((cell, index) => compileRich(cell, [...path, index], scope, 'inline'));
  const rows = source.rows.map((row, index) => {
    const path = [...tablePath, 'rows', index];
    if (Array.isArray(row)) return { cells: cellsOf(row, path, outer) };
    const [line, scope] = compileLine(row, path, outer);
    return { ...line, cells: cellsOf(row.cells, [...path, 'cells'], scope), ...(row.total && { total: row.total }) };
  });
  return { type: 'table', id, ...texts(source, ['caption'], tablePath, outer), columns, rows };
}
