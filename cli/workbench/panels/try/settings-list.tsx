import { type ReactNode, useId, useState } from 'react';
import type { Json } from '../../../../engine/runtime/index.ts';
import type { PreviewVisit } from '../../preview/contract.ts';
import { Filter, matches } from '../parts.tsx';
import type { PanelProps } from '../tools.ts';
import { type Setting, settingsIn, valueAt } from './settings.ts';

/** With more than this, a list gets a box to search it with. */
export const SHORT_LIST = 8;

interface RowProps {
  setting: Setting;
  /** What is laid over the journey's own value, if anything is. */
  tried: Json;
  onChange: (value: Json) => void;
}

function Typed({ setting, tried, onChange, id }: RowProps & { id: string }): ReactNode {
  const value = typeof tried === 'object' ? setting.value : tried;
  const isNumber = typeof setting.value === 'number';
  const [isWrong, setIsWrong] = useState(false);

  function commit({ value: text }: HTMLInputElement): void {
    const isUnreadable = isNumber && (text.trim() === '' || !Number.isFinite(Number(text)));
    setIsWrong(isUnreadable);
    if (!isUnreadable && text !== String(value)) onChange(isNumber ? Number(text) : text);
  }
  return (
    <>
      <input
        key={String(value)}
        id={id}
        type="text"
        defaultValue={String(value)}
        aria-invalid={isWrong}
        onBlur={(event) => commit(event.currentTarget)}
        onKeyDown={(event) => event.key === 'Enter' && commit(event.currentTarget)}
      />
      {isWrong && (
        <span role="alert" className="badge bad">
          Enter a number
        </span>
      )}
    </>
  );
}

function Row(props: RowProps): ReactNode {
  const { setting, tried, onChange } = props;
  const id = useId();
  return (
    <li className="try-row" data-changed={tried !== null && tried !== setting.value}>
      <label htmlFor={id}>{setting.path.join('.')}</label>
      {typeof setting.value === 'boolean' ? (
        <input
          id={id}
          className="try-switch"
          type="checkbox"
          role="switch"
          checked={(tried ?? setting.value) === true}
          onChange={(event) => onChange(event.target.checked)}
        />
      ) : (
        <Typed {...props} id={id} />
      )}
    </li>
  );
}

export function SettingsList({ tools, visit }: PanelProps & { visit: PreviewVisit }): ReactNode {
  const [filter, setFilter] = useState('');
  const all = settingsIn(visit.journey.program.config);
  const isFlag = ({ value }: Setting): boolean => typeof value === 'boolean';
  const settings = [...all.filter(isFlag), ...all.filter((each) => !isFlag(each))];
  return (
    <>
      <div className="try-heading">
        <h3>Flags and settings</h3>
        {all.length > SHORT_LIST && <Filter label="Find a setting" value={filter} onChange={setFilter} />}
      </div>
      {all.length === 0 && <p className="muted">Flags and settings under “config” in journey.json appear here.</p>}
      <ul className="panel-list">
        {settings
          .filter(({ path }) => matches(filter, path.join('.')))
          .map((setting) => (
            <Row
              key={setting.path.join('.')}
              setting={setting}
              tried={valueAt(visit.config, setting.path)}
              onChange={(value) => tools.trials.change(setting.path, value)}
            />
          ))}
      </ul>
    </>
  );
}
