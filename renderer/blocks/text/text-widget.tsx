import type { WidgetProps } from '@rjsf/utils';
import type { ComponentProps, ReactNode } from 'react';
import { useField } from '../../form/field-context.ts';
import { controlProps } from '../../form/ids.ts';
import { useBox } from '../../form/use-box.ts';

const KINDS: Record<'text' | 'email' | 'phone', ComponentProps<'input'>> = {
  text: { type: 'text' },
  // `type="email"` hides the caret's place from scripts, and rewrites accented domains as they are typed.
  email: { type: 'text', inputMode: 'email', autoComplete: 'email', autoCapitalize: 'none', autoCorrect: 'off' },
  phone: { type: 'tel', autoComplete: 'tel' },
};

/** Draws `text`, `email` and `phone`. */
export function TextWidget(props: WidgetProps): ReactNode {
  const field = useField('text', 'email', 'phone');
  const { type, mask, digitsOnly } = field;
  const control = controlProps(props.id, field);
  const box = useBox<HTMLInputElement>(props, mask, digitsOnly);
  const takesOnlyDigits = digitsOnly ?? (type === 'text' && mask !== null && !/[A*]/.test(mask));
  return (
    <input
      className="journey-input"
      placeholder={field.placeholder}
      inputMode={takesOnlyDigits ? 'numeric' : undefined}
      // One line is a name or a reference, which a spelling checker would underline and may send away.
      spellCheck={false}
      dir={type !== 'text' || mask !== null || digitsOnly ? 'ltr' : undefined}
      data-short={type === 'phone' || (mask !== null && mask.length <= 20) || undefined}
      {...KINDS[type]}
      {...control}
      autoComplete={control.autoComplete ?? KINDS[type].autoComplete}
      {...box}
    />
  );
}
