import { Player } from '../../../engine/explain/play.ts';
import { allControlsOf, blocksOf } from '../../../engine/scenario/page.ts';
import { outcomeOf } from '../../../engine/scenario/scripted-server.ts';

/** A visit made as in a browser: key by key, with replies that take time. `serve` gives a request's reply. */
export function liveVisit(journey, serve = () => ({ body: {} }), setting = {}) {
  const player = new Player(journey, setting, (request, done) => {
    const reply = serve(request);
    return player.clock.after(reply.delayMs ?? 37, () => done(outcomeOf(reply)));
  });
  const { tab, moments } = player;
  const field = (name) => blocksOf(tab.view, 'in sight').find((each) => each.name === name);
  const act = (event, pause = 700) => {
    tab.send(event);
    tab.wait(pause);
  };
  tab.open('/');
  tab.wait(500);
  return {
    tab,
    moments,
    field,
    act,
    type(name, text, { leave = true } = {}) {
      const { key } = field(name);
      for (let length = Math.min(1, text.length); length <= text.length && field(name); length++)
        act({ type: 'input', key, value: text.slice(0, length) }, 90);
      if (leave) act({ type: 'commit', key });
    },
    pick: (name, value) => act({ type: 'input', key: field(name).key, value }),
    press: (label) => act(allControlsOf(tab.view).find((control) => control.label === label).event),
    submit: () => act({ type: 'submit' }),
  };
}
