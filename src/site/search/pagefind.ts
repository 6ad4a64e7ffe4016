// Fetches the text of every page in the reader's language. Pagefind extracts it when the site is built.
import { withBase } from '../base.ts';
import { pageOf, type Fragment, type Page } from './pages.ts';

interface Pagefind {
  /** With `null`, every page is a result. */
  search(query: null): Promise<{ results: { data(): Promise<Fragment> }[] }>;
}

export async function loadPages(): Promise<Page[]> {
  const script = withBase('/pagefind/pagefind.js');
  const pagefind = (await import(/* @vite-ignore */ script)) as Pagefind;
  const { results } = await pagefind.search(null);
  return Promise.all(results.map(async (result) => pageOf(await result.data())));
}
