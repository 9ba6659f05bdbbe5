import { useLayoutEffect, useState, type MouseEvent, type ReactNode } from 'react';
import type { HttpRequest } from '../../engine/runtime/index.ts';
import type { BrowserVisit } from '../../renderer/browser/browser-visit.ts';
import { Journey } from '../../renderer/page/journey.tsx';
import type { Book, Message, Script } from './book.ts';
import { startLiveVisit } from './live-visit.ts';
import { Requests } from './requests.tsx';

const GONE: Message = { title: 'This story has gone', text: 'The journey has changed. Choose another story.' };

/** What each generated story renders. While a journey is broken, its book is a message. */
export function renderStory(book: Book | Message, name: string): ReactNode {
  if ('text' in book) return <MessagePage {...book} />;
  const story = book.stories[name] ?? GONE;
  return 'text' in story ? <MessagePage {...story} /> : <Story book={book} script={story} />;
}

function MessagePage({ title, text }: Message): ReactNode {
  return (
    <main className="preview-message">
      <h1>{title}</h1>
      <pre>{text}</pre>
    </main>
  );
}

function Story({ book, script }: { book: Book; script: Script }): ReactNode {
  const { journey, settings, theme, listsRequests } = book;
  const setting = settings[script.setting];
  const [running, setRunning] = useState<{ visit: BrowserVisit; key: number }>();
  const [note, setNote] = useState('');
  const [requests, setRequests] = useState<HttpRequest[]>([]);
  const [starts, setStarts] = useState(0);

  useLayoutEffect(() => {
    if (!setting) return;
    const visit = startLiveVisit(journey, setting, script.steps, {
      onNoReply: (reason) => setNote(`${reason} A preview never uses the network, so the call failed.`),
      onLeave: (url) => setNote(`The visitor leaves the journey here, for ${url}`),
      onRequests: setRequests,
    });
    setNote('');
    setRequests([]);
    setRunning((earlier) => ({ visit, key: (earlier?.key ?? 0) + 1 }));
    return visit.close;
  }, [journey, setting, script, starts]);

  function holdLink(event: MouseEvent): void {
    const href = event.target instanceof Element ? event.target.closest('a')?.getAttribute('href') : null;
    if (!href || href.startsWith('#')) return;
    event.preventDefault();
    setNote(`This link leads to ${href}`);
  }

  return (
    <div className="journey-site preview" onClick={holdLink}>
      {theme !== null && <link rel="stylesheet" href={theme} />}
      {running && <Journey key={running.key} visit={running.visit} />}
      {listsRequests && <Requests requests={requests} />}
      <aside className="preview-bar" aria-label="Preview" data-has-note={note !== ''}>
        <p role="status">{note === '' ? `Scenario: ${setting?.title ?? ''}` : note}</p>
        <button type="button" onClick={() => setStarts(starts + 1)}>
          Restart story
        </button>
      </aside>
    </div>
  );
}
