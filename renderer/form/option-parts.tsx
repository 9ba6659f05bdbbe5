import type { ReactNode } from 'react';
import type { OptionView } from '../../engine/runtime/index.ts';
import { useTexts } from '../texts.ts';
import { useVisit } from '../visit-context.ts';
import { useField } from './field-context.ts';
import { partId } from './ids.ts';

interface Props {
  /** The id of the option's control. */
  id: string;
  option: OptionView;
}

/** The id of what `OptionDetails` draws, if it draws anything. */
export function detailsId({ id, option: { hint, badge, price, wasPrice, note, features } }: Props): string | undefined {
  return [hint, badge, price, wasPrice, note, ...features].some(Boolean) ? partId(id, 'details') : undefined;
}

export function OptionImage({ option: { image } }: Pick<Props, 'option'>): ReactNode {
  return image !== undefined && <img className="journey-choice-image" src={image} alt="" />;
}

/** All that is said of an option besides its label. It is read out as the description of its control. */
export function OptionDetails(props: Props): ReactNode {
  const texts = useTexts();
  const { hint, badge, price, wasPrice, note, features, featureHints } = props.option;
  const id = detailsId(props);
  if (id === undefined) return null;
  return (
    <div id={id} className="journey-choice-details">
      {hint && <p className="journey-hint">{hint}</p>}
      {badge && <p className="journey-badge">{badge}</p>}
      {(Boolean(price) || Boolean(wasPrice)) && (
        <p className="journey-price">
          {price}
          {wasPrice && (
            <>
              <span className="journey-hidden"> {texts.wasPrice}</span> <s>{wasPrice}</s>
            </>
          )}
        </p>
      )}
      {note && <p className="journey-note">{note}</p>}
      {features.length > 0 && (
        <ul className="journey-features">
          {features.map((feature, index) => (
            <li key={index}>
              {feature} {featureHints?.[index] && <small>{featureHints[index]}</small>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Several options may give their buttons one label, so each is described by its option's. */
export function OptionButton({ id, option: { button }, index }: Props & { index: number }): ReactNode {
  const { send } = useVisit();
  const { key } = useField();
  if (button === undefined) return null;
  return (
    <button
      id={partId(id, 'button')}
      type="button"
      className="journey-button"
      data-look="link"
      aria-describedby={partId(id, 'label')}
      onClick={() => send({ type: 'press', key, item: index })}
    >
      {button}
    </button>
  );
}
