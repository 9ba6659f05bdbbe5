type Present<Keys> = { [Key in keyof Keys]?: Exclude<Keys[Key], null | undefined | false> };

/** Only the keys that have something to say. */
export function present<Keys extends object>(keys: Keys): Present<Keys> {
  const given = Object.entries(keys).filter(([, value]) => value !== null && value !== undefined && value !== false);
  return Object.fromEntries(given) as Present<Keys>;
}
