import { locationOf } from '../database/location.ts';
import { errorMessage } from '../error-details.ts';
import { checkBotSecret } from './bot-check.ts';
import { readSender } from './mail.ts';
import { readPublicUrl } from './site-url.ts';

/** Everything that the tools would refuse in their settings, found without opening anything. */
export function toolSettingFaults(setting: (name: string) => string | undefined): string[] {
  const checks: Record<string, (value: string) => unknown> = {
    DATABASE_URL: locationOf,
    PUBLIC_URL: readPublicUrl,
    SMTP_URL: (url) => readSender(url, setting('MAIL_FROM')),
    BOT_CHECK_SECRET: checkBotSecret,
  };
  return Object.entries(checks).flatMap(([name, check]) => {
    const value = setting(name);
    try {
      if (value !== undefined) check(value);
      return [];
    } catch (error) {
      return errorMessage(error);
    }
  });
}
