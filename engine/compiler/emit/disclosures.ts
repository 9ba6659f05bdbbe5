import type * as Format from '../../../schemas/types.ts';
import { BOOLEAN } from '../../expression/types.ts';
import type { Details, Panel } from '../../runtime/program/blocks.ts';
import type { Path } from '../finding.ts';
import type { Scope } from '../model/scope.ts';
import { data } from '../resolve/data.ts';
import { constantText, text, texts } from '../resolve/sites.ts';
import { compileActions } from './actions.ts';
import { iconOf } from './looks.ts';

export function compileDetails(source: Format.DetailsBlock, path: Path, scope: Scope): Omit<Details, 'id' | 'blocks'> {
  const group = source.group && constantText(source.group, [...path, 'group'], scope);
  return {
    type: 'details',
    ...compileShared(source, path, scope),
    ...texts(source, ['note'], path, scope),
    ...iconOf(source, path, scope),
    ...(group && { group }),
  };
}

export function compilePanel(
  source: Format.PanelBlock,
  path: Path,
  scope: Scope,
): Omit<Panel, 'id' | 'blocks' | 'footerFrom'> {
  return {
    type: 'panel',
    ...compileShared(source, path, scope),
    ...texts(source, ['lead', 'toggleLabel'], path, scope),
    onClose: compileActions(source.onClose, [...path, 'onClose'], scope),
  };
}

function compileShared(
  source: Format.DetailsBlock | Format.PanelBlock,
  path: Path,
  scope: Scope,
): Pick<Details, 'title' | 'open' | 'onOpen'> {
  const open = source.open === undefined ? undefined : data(source.open, [...path, 'open'], scope, BOOLEAN).expr;
  return {
    title: text(source.title, [...path, 'title'], scope),
    ...(open && { open }),
    onOpen: compileActions(source.onOpen, [...path, 'onOpen'], scope),
  };
}
