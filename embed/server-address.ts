/** The address of a `journey serve`, ending in a slash. A relative one starts from `page`. */
export function serverAddress(server: string, page?: string): string {
  const url = URL.canParse(server, page) ? new URL(server, page) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new TypeError(`"server" must be an address such as "https://forms.example.com/signup/", not "${server}".`);
  }
  return url.origin + url.pathname.replace(/\/*$/, '/');
}
