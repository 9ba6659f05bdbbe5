/** What may be shown of a PostgreSQL address: no user, password or option. Throws if it is not one. */
export function locationOf(written: string): string {
  // The address of a Unix socket may have a user and no host, which URL does not accept.
  const withHost = written.replace('@/', '@localhost/');
  const url = /^postgres(ql)?:\/\//i.test(written) && URL.canParse(withHost) ? new URL(withHost) : undefined;
  // A bare / ? or # in a password ends the host early, and the password would be shown as part of the location.
  const isCutShort = url?.username === '' && `${url.pathname}${url.search}${url.hash}`.includes('@');
  if (url === undefined || isCutShort || url.hash !== '' || url.pathname.includes('@')) {
    throw new Error(
      'The DATABASE_URL setting must be an address such as postgres://user:password@db.example.com:5432/name, with any punctuation in the password percent-encoded. Leave it out to use SQLite.',
    );
  }
  return `postgres://${url.host}${url.pathname}`;
}
