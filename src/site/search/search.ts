// What the dialog imports on first use.
import { hitsFor, type Hit } from './hits.ts';
import { loadPages } from './pagefind.ts';
import type { Page } from './pages.ts';

let pages: Page[] | undefined;

export async function search(query: string): Promise<Hit[]> {
  pages ??= await loadPages();
  return hitsFor(pages, query);
}
