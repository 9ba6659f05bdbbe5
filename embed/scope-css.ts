import type { Node, Root } from 'postcss';

/** In a journey's own site these are what lies around it. */
const PAGE = /^(?:(?::root|html|body|\.journey-site|#journey)(?:\s*>\s*|\s+|$))+/;

function isOutermost({ parent }: Node): boolean {
  if (parent === undefined) return true;
  const isKeyframes = 'name' in parent && /keyframes$/i.test(String(parent.name));
  return parent.type !== 'rule' && !isKeyframes && isOutermost(parent);
}

/**
 * Confines a style sheet to what is inside `wrapper`. Every rule gains the same specificity, so they rank among
 * themselves as they did, and above a host's rules for bare elements.
 */
export function scopeCss(sheet: Root, wrapper: string): Root {
  sheet.walkRules((rule) => {
    if (isOutermost(rule)) rule.selectors = rule.selectors.map((each) => `${wrapper} ${each.replace(PAGE, '')}`.trim());
  });
  return sheet;
}
