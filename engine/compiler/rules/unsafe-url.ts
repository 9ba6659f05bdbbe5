import type { Rule } from './rule.ts';

const SCHEMES = { fetch: ['https', 'http'], follow: ['https', 'http', 'mailto', 'tel'] };

export const unsafeUrl: Rule = {
  id: 'unsafe-url',
  description: 'A written address has a scheme that could run a script, or that its place cannot use.',
  severity: 'error',
  check({ urls }, report) {
    for (const {
      url: [start],
      at,
      purpose,
    } of urls) {
      // A browser skips spaces and control characters before a scheme, and tabs and line breaks inside it.
      const text = typeof start === 'string' ? start.replace(/^[ \p{Cc}]+|[\t\n\r]/gu, '') : '';
      const scheme = /^([a-z][a-z\d+.-]*):/i.exec(text)?.[1]?.toLowerCase();
      if (scheme === undefined || SCHEMES[purpose].includes(scheme)) continue;
      const allowed = SCHEMES[purpose].map((each) => `${each}:`).join(', ');
      report(at, `An address here cannot begin with "${scheme}:". Begin it with ${allowed} or /.`);
    }
  },
};
