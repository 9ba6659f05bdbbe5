/** A path as the user would type it in a shell. */
export function asArgument(dir: string): string {
  const path = dir.startsWith('-') ? `./${dir}` : dir;
  return /^[\w./:@-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
