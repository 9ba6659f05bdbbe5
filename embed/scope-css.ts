import type { Node, Root } from 'postcss';

/** Matches what `.journey-embed` does, with an id's weight, so that it outranks a host's `#app p` or `.page .text a`. */
export const WRAPPER = '.journey-embed:not(#_)';

/** In a journey's own site these are what lies around it. */
const PAGE = /^(?:(?::root|html|body|\.journey-site|#journey)(?:\s*>\s*|\s+|$))+/;

/** A length in `rem`, or else a text or an address, which is left as it is. */
const REM = /"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|url\([^)"']*\)|(?<![\w.-])(-?\d*\.?\d+)rem\b/g;

function isOutermost({ parent }: Node): boolean {
  if (parent === undefined) return true;
  const isKeyframes = 'name' in parent && /keyframes$/i.test(String(parent.name));
  return parent.type !== 'rule' && !isKeyframes && isOutermost(parent);
}

/**
 * Confines a style sheet to what is inside `wrapper`. Every rule gains the same specificity, so they rank among
 * themselves as they did. Sizes follow `--journey-rem`, for a host that has changed its root's font size.
 */
export function scopeCss(sheet: Root, wrapper: string): Root {
  sheet.walkRules((rule) => {
    if (isOutermost(rule)) rule.selectors = rule.selectors.map((each) => `${wrapper} ${each.replace(PAGE, '')}`.trim());
  });
  sheet.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(REM, (whole, size?: string) =>
      size === undefined ? whole : `calc(${size} * var(--journey-rem, 1rem))`,
    );
  });
  return sheet;
}
