import { afterEach, expect, test, vi } from 'vitest';
import { pageOf } from './pages.ts';

const fragment = (raw_content, title, heading, location) => ({
  raw_url: '/a/',
  raw_content,
  meta: { title },
  filters: { message: ['text=spawn+npx&signature=spawn&id=b'] },
  anchors: [{ element: 'h1', id: '_top', text: title, location: 0 }, { element: 'div', id: 'box', location: 1 }, { element: 'h2', id: 'b', text: heading, location }],
});
const english = fragment('Hooks. They run. Exit codes. Use &lt;2&gt;.', 'Hooks', 'Exit codes', 3);

afterEach(() => vi.unstubAllEnvs());

test('a page is cut at its headings, which leave the text', () => {
  expect(pageOf(english)).toMatchObject({
    sections: [{ url: '/a/', heading: 'Hooks', text: 'They run.' }, { url: '/a/#b', heading: 'Exit codes', text: 'Use <2>.' }],
    messages: [{ text: 'spawn npx', signature: 'spawn', id: 'b' }],
  });
});

test('in Chinese, zero-width spaces count the words', () => {
  const { sections } = pageOf(fragment(['握手', '. ', '先', '发 ', 'initialize ', '退出', '码', '. ', '用 ', '2'].join('\u200B'), '握手', '退出码', 5));
  expect(sections.map(({ text }) => text)).toEqual(['先发 initialize', '用 2']);
});

test('under a sub-path, links have it and the path does not', async () => {
  vi.stubEnv('BASE_URL', '/guide/');
  vi.resetModules();
  const { path, sections } = (await import('./pages.ts')).pageOf(english);
  expect([path, ...sections.map(({ url }) => url)]).toEqual(['/a/', '/guide/a/', '/guide/a/#b']);
});
