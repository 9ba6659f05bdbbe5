import { type ReactNode, useState } from 'react';
import { closestLocale, localesOf } from '../../../../engine/runtime/language/language.ts';
import { useSession } from '../session/session.ts';
import { useSignal } from '../signal.ts';
import { Dialog } from '../ui/dialog.tsx';

const OTHER = '';
const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard', fallback: 'none' });

function canonical(typed: string): string {
  try {
    const [tag] = Intl.getCanonicalLocales(typed.trim().replaceAll('_', '-'));
    if (tag && names.of(tag)) return tag;
  } catch {
    // It is refused below, in better words.
  }
  throw new Error(`"${typed}" is not a known locale. Write a language and perhaps a region, such as "fr" or "pt-BR".`);
}

export function LocalePicker(): ReactNode {
  const { preview } = useSession();
  const visit = useSignal(preview.visit);
  const [typed, setTyped] = useState<string | null>(null);
  if (!visit) return null;
  const offered = localesOf(visit.journey.program);
  const current = visit.state.visit.locale;

  function choose(locale: string): void {
    if (closestLocale(locale, offered) === locale) visit?.send({ type: 'language', locale });
    else preview.restart({ locale });
  }
  return (
    <>
      <select
        className="locale"
        aria-label="Locale"
        value={current}
        onChange={({ target: { value } }) => (value === OTHER ? setTyped('') : choose(value))}
      >
        {[...new Set([...offered, current])].map((tag) => (
          <option key={tag} value={tag}>
            {names.of(tag) ?? tag}
          </option>
        ))}
        <option value={OTHER}>Another locale…</option>
      </select>
      {typed !== null && (
        <Dialog
          title="Preview in another locale"
          action="Start a new visit"
          onClose={() => setTyped(null)}
          onSubmit={() => {
            preview.restart({ locale: canonical(typed) });
            setTyped(null);
          }}
        >
          <label className="field">
            Locale
            <input required placeholder="de-DE" value={typed} onChange={({ target }) => setTyped(target.value)} />
          </label>
          <p className="muted">
            Numbers, dates and money follow it. Texts do too, where the journey has a translation.
          </p>
        </Dialog>
      )}
    </>
  );
}
