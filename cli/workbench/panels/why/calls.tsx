import { type ReactNode, useState } from 'react';
import { type Exchange, exchangesIn, isSuccess, outcomeInWords } from '../../../../engine/explain/exchanges.ts';
import { worldAt } from '../../../../engine/explain/moment.ts';
import { maskExchange } from '../../../../engine/explain/secrets.ts';
import { print } from '../../../../engine/expression/evaluate/index.ts';
import { isSame } from '../../../../engine/expression/json.ts';
import { JsonText, matches, Pane, StatusBadge } from '../parts.tsx';
import { RovingList } from '../roving-list.tsx';
import type { Seen } from '../seen.ts';
import type { PanelProps } from '../tools.ts';

function Outcome({ exchange }: { exchange: Exchange }): ReactNode {
  const { outcome } = exchange;
  if (outcome && !isSuccess(outcome)) return <span className="badge bad">{outcomeInWords(exchange)}</span>;
  return <StatusBadge label={outcomeInWords(exchange)} tone={outcome ? 'good' : 'plain'} />;
}

function Details({ tools, seen, exchange }: PanelProps & { seen: Seen; exchange: Exchange }): ReactNode {
  const { request, outcome, tookMs, sentAt, call } = exchange;
  const sent = seen.past[sentAt];
  const { outline } = sent ? worldAt(sent.run, sent.after) : seen.world;
  const { method, url, headers, body, reply } = maskExchange(outline, exchange, seen.mask);
  const isWritten = request.call === request.name && !call?.service;
  return (
    <>
      <div className="why-title">
        <h3>{request.call}</h3>
        <Outcome exchange={exchange} />
        {outcome && <span className="muted">{Math.round(tookMs ?? 0)} ms</span>}
        {isWritten && (
          <button
            type="button"
            className="panel-link panel-end"
            onClick={() => tools.openSource({ path: ['calls', request.name] })}
          >
            Open its JSON
          </button>
        )}
      </div>
      <h4>Request</h4>
      <pre className="panel-json">{request.device ? 'Answered by the browser' : `${method} ${print(url)}`}</pre>
      {!isSame(headers, {}) && (
        <details>
          <summary>Headers</summary>
          <JsonText value={headers} />
        </details>
      )}
      {body !== null && <JsonText value={body} />}
      <h4>Reply</h4>
      {reply === null ? (
        <p className="muted">{outcome && 'status' in outcome ? 'It was empty.' : 'There is none.'}</p>
      ) : (
        <JsonText value={reply} />
      )}
    </>
  );
}

export function Calls({ tools, seen, filter }: PanelProps & { seen: Seen; filter: string }): ReactNode {
  const [chosen, setChosen] = useState<Exchange['request']>();
  const logging = seen.world.program.logging?.call.id;
  // Log entries would crowd out the rest, so they are listed only when they are looked for.
  const exchanges = exchangesIn(seen.past)
    .map((exchange, order) => ({ exchange, order }))
    .filter(({ exchange: { request } }) => (filter === '' ? request.call !== logging : matches(filter, request.call)))
    .reverse();
  const current = (exchanges.find(({ exchange }) => exchange.request === chosen) ?? exchanges[0])?.exchange;
  if (!current) return <p className="empty">{filter ? 'Nothing matches.' : 'No call has been made yet.'}</p>;
  return (
    <div className="panel-columns">
      <RovingList
        label="Calls, newest first"
        rows={exchanges.map(({ exchange, order }) => ({
          key: String(order),
          isCurrent: exchange === current,
          onChoose: () => setChosen(exchange.request),
          content: (
            <>
              <span className="panel-name">{exchange.request.call}</span> <Outcome exchange={exchange} />
            </>
          ),
        }))}
      />
      <Pane label="Request and reply" className="why-answer">
        <Details tools={tools} seen={seen} exchange={current} />
      </Pane>
    </div>
  );
}
