// Generated from openapi/visits.json by `npx vitest run wire-types --update`. Do not edit.

export interface Operations {
  getAccessToken: {
    query: unknown;
    body: unknown;
    reply: AccessToken;
  };
}
export interface AccessToken {
  access_token: string;
  expires_in: number;
}
