// As a careful developer would write it by hand: one state, and a field that is drawn again only when it changes.
import { memo, useCallback, useState } from 'react';
import { HIDING } from '../support/work.ts';
import { mount, questions } from './mount.ts';

const Field = memo(({ name, label, value, onChange }) => (
  <p>
    <label htmlFor={name}>{label}</label>
    <input id={name} name={name} required value={value} onChange={({ target }) => onChange(name, target.value)} />
  </p>
));

function Form() {
  const [answers, setAnswers] = useState({});
  const onChange = useCallback((name, value) => setAnswers((earlier) => ({ ...earlier, [name]: value })), []);
  return (
    <form>
      {questions.map(
        ({ name, label, after }) =>
          (!after || answers[after] !== HIDING) && (
            <Field key={name} name={name} label={label} value={answers[name] ?? ''} onChange={onChange} />
          ),
      )}
    </form>
  );
}

mount(<Form />);
