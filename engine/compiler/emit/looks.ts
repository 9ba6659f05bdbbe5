import type { Url } from '../../runtime/program/actions.ts';
import type { Path } from '../finding.ts';
import { report } from '../model/model.ts';
import type { Scope } from '../model/scope.ts';
import { constantText } from '../resolve/sites.ts';
import { compileUrl } from './url.ts';

export function styleOf({ style }: { style?: string }, holder: Path, scope: Scope): { style?: string } {
  const path = [...holder, 'style'];
  const names = (style && constantText(style, path, scope))?.match(/\S+/g) ?? [];
  const unsound = names.find((name) => !/^[a-z\d-]+$/.test(name));
  if (unsound !== undefined) {
    const message = `This gives "${unsound}", which cannot name a style. Use lower-case letters, digits and "-".`;
    report(scope, 'type-mismatch', { path }, message);
  }
  return names.length > 0 ? { style: names.join(' ') } : {};
}

export function iconOf({ icon, look }: { icon?: string; look?: string }, path: Path, scope: Scope): { icon?: Url } {
  if (icon !== undefined) return { icon: compileUrl(icon, [...path, 'icon'], scope, 'fetch') };
  if (look === 'icon' && !scope.model.gaps.touches(path)) {
    const message = 'With this look only the icon is shown, but there is none. Add "icon", or choose another look.';
    report(scope, 'missing-key', { path: [...path, 'look'] }, message);
  }
  return {};
}
