// Storybook runs in a folder that `journey preview` has filled with stories/ and public/.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { REQUEST_WHATS_NEW_DATA, RESULT_WHATS_NEW_DATA } from 'storybook/internal/core-events';
import type { Channel } from 'storybook/internal/channels';
import { mergeConfig, type InlineConfig } from 'vite';

const STORYBOOK = fileURLToPath(new URL('.', import.meta.resolve('storybook/package.json')));

const VITE: InlineConfig = {
  envDir: false,
  publicDir: false,
  css: { postcss: {} },
  oxc: { jsx: { runtime: 'automatic' } },
  // Vite's search for packages does not follow the stories out of their folder, and one found late breaks the page.
  optimizeDeps: { entries: ['story/story.tsx'] },
  // Besides these, Vite serves only what they import.
  server: { fs: { allow: [resolve('stories'), STORYBOOK] } },
  // `assets/` is the journey's.
  build: { assetsDir: 'sb-bundle', reportCompressedSize: false },
};

const config: StorybookConfig & { experimental_serverChannel: (channel: Channel) => Channel } = {
  framework: '@storybook/react-vite',
  addons: ['@storybook/addon-a11y'],
  stories: [{ directory: resolve('stories'), files: '*.stories.js' }],
  staticDirs: [resolve('public')],
  core: {
    disableTelemetry: true,
    enableCrashReports: false,
    disableWhatsNewNotifications: true,
    disableProjectJson: true,
  },
  features: {
    actions: false,
    backgrounds: false,
    changeDetection: false,
    controls: false,
    interactions: false,
    menuOnboardingChecklist: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: { reactDocgen: false },
  viteFinal: (base) => mergeConfig(base, VITE),
  // With its notifications off, Storybook would still fetch its news each time that a page opens.
  experimental_serverChannel(channel) {
    channel.removeAllListeners(REQUEST_WHATS_NEW_DATA);
    channel.on(REQUEST_WHATS_NEW_DATA, () => channel.emit(RESULT_WHATS_NEW_DATA, { data: { status: 'ERROR' } }));
    return channel;
  },
};

export default config;
