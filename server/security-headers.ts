import type { Settings } from './settings.ts';

export function securityHeaders({ frameAncestors, isHttps }: Settings): Readonly<Record<string, string>> {
  // There is no default-src: journeys call other APIs and show images from other hosts.
  const policy = [
    "script-src 'self'",
    "style-src 'self'",
    "base-uri 'self'",
    "object-src 'none'",
    ["frame-ancestors 'self'", ...frameAncestors].join(' '),
    "form-action 'self'",
  ];
  return {
    'content-security-policy': policy.join('; '),
    'permissions-policy': 'geolocation=(self)',
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'strict-origin-when-cross-origin',
    // This older header cannot name other sites.
    ...(frameAncestors.length === 0 && { 'x-frame-options': 'SAMEORIGIN' }),
    ...(isHttps && { 'strict-transport-security': 'max-age=31536000' }),
  };
}
