import { useMemo, type ReactNode } from 'react';
import { languageChoices } from '../../engine/runtime/language/choices.ts';
import { useLanguage, useTexts } from '../texts.ts';
import { useVisit } from '../visit-context.ts';

/** The switcher. Every language stays a button, so that the focus has somewhere to stay. */
export function Languages(): ReactNode {
  const { program, send } = useVisit();
  const texts = useTexts();
  const current = useLanguage().locale;
  const choices = useMemo(() => languageChoices(program), [program]);
  if (choices.length === 0) return null;
  return (
    <div className="journey-languages" role="group" aria-label={texts.language}>
      {choices.map(({ locale, name }) => (
        <button
          key={locale}
          type="button"
          lang={locale}
          aria-pressed={locale === current}
          onClick={() => send({ type: 'language', locale })}
        >
          <bdi>{name}</bdi>
        </button>
      ))}
    </div>
  );
}
