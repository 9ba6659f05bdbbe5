import { button, examples, form, says, use } from '../harness.ts';

const link = (url) => ({ type: 'link', label: 'Go', url });

examples('unsafe-url', {
  passing: {
    'web, mail, phone and relative addresses': form([
      link('HTTPS://a.example'),
      link('mailto:a@b.example'),
      link('tel:123'),
      link('help?at=1:30'),
    ]),
    'the word in plain text': form([says('Never type javascript:alert(1)')]),
  },
  failing: {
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
});
