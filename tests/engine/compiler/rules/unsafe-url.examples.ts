import { button, form, says, use } from '../builders.ts';

const link = (url) => ({ type: 'link', label: 'Go', url });

export default {
  rule: 'unsafe-url',
  about:
    'A written address has a scheme other than `https:` or `http:`. Links and `leave` may also use `mailto:` and `tel:`.',
  notes: 'Use a web address, or a button with actions.',
  shown: ['a script as a link', 'a button that prints'],
  passing: {
    'a button that prints': form([button({ print: true })]),
    'web, mail, phone and relative addresses': form([
      link('HTTPS://a.example'),
      link('mailto:a@b.example'),
      link('tel:123'),
      link('help?at=1:30'),
    ]),
    'the word in plain text': form([says('Never type javascript:alert(1)')]),
  },
  failing: {
    'a script as a link': [form([says('▶[Print](javascript:print())')]), '"javascript:"'],
    'a link': [form([link('▷javascript:alert(1)')]), '"javascript:"'],
    'a scheme in disguise': [form([link('▷ Java\tScript:alert(1)')]), '"javascript:"'],
    'a link in Markdown, after a hole': [
      form([says('{{visit.locale}}: ▶[go](javascript&#58;alert(1))')]),
      '"javascript:"',
    ],
    'an autolink': [form([says('See ▶<vbscript:x>')]), '"vbscript:"'],
    leave: [form([button({ leave: '▷data:text/html,x' })]), '"data:"'],
    'a param': [
      form([use('p', 'a', { params: { to: 'javascript:x' } })], { parts: { p: { blocks: [link('▷{{params.to}}')] } } }),
      '"javascript:"',
    ],
    'a call to a mail address': [{ calls: { it: { url: '▷mailto:a@b.example' } } }, 'https:, http: or /'],
  },
};
