/** An element's own classes, and a `style-NAME` for each name in its block's `style`. */
export function classes(own: string, style: string | undefined): string {
  return [own, ...(style?.match(/\S+/g) ?? []).map((name) => `style-${name}`)].join(' ');
}
