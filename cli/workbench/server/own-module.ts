/** False in an installed package, which holds JavaScript. */
export const isSource = new URL(import.meta.url).pathname.endsWith('.ts');

/** The address of one of the workbench's modules, given the name of its source from cli/workbench. */
export function ownModule(source: string): URL {
  return new URL(`../${isSource ? source : source.replace(/\.tsx?$/, '.js')}`, import.meta.url);
}
