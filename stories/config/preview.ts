import type { Preview } from '@storybook/react-vite';
import '../../renderer/theme/theme.css';
import '../story/story.css';

const preview: Preview = {
  parameters: {
    layout: 'fullscreen',
    // A story is a whole page, so the rule about landmarks applies to it.
    a11y: { config: { rules: ['region', 'target-size'].map((id) => ({ id, enabled: true })) } },
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '390px', height: '844px' } },
        smallPhone: { name: 'Small phone', type: 'mobile', styles: { width: '320px', height: '568px' } },
        tablet: { name: 'Tablet', type: 'tablet', styles: { width: '820px', height: '1180px' } },
      },
    },
  },
};

export default preview;
