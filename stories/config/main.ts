// Storybook runs in a folder that `journey preview` has filled with stories/ and public/.
import { resolve } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { REQUEST_WHATS_NEW_DATA, RESULT_WHATS_NEW_DATA } from 'storybook/internal/core-events';
import type { Channel } from 'storybook/internal/channels';
import { mergeConfig, type InlineConfig } from 'vite';

const VITE: InlineConfig = {
  envDir: false,
  publicDir: false,
  css: { postcss: {} },
  oxc: { jsx: { runtime: 'automatic' } },
  // Vite does not look for these by itself in a package that is installed, and reloads the page when it finds one late.
  optimizeDeps: {
    include: [
      '@maskito/core',
      '@rjsf/core/lib/withTheme.js',
      '@rjsf/utils',
      'downshift',
      'fastest-levenshtein',
      'immer',
      'react/jsx-dev-runtime',
      'react/jsx-runtime',
    ],
  },
  server: { fs: { allow: [resolve('stories'), resolve(import.meta.dirname, '../..')] } },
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
