import '../../../renderer/theme/theme.css';
import './marks.css';
import { startSite } from '../../../renderer/site/start-site.tsx';
import { loadJourney } from './load-journey.ts';
import { FramePlayer } from './player.tsx';

const element = document.getElementById('journey') ?? document.body;

if (window.parent !== window) window.createPlayer = (stage) => new FramePlayer(stage, element);
else {
  // In a tab of its own it is the site itself.
  loadJourney()
    .then(({ journey }) => startSite(journey))
    .catch((error: unknown) => (element.textContent = error instanceof Error ? error.message : String(error)));
}
