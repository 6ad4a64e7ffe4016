// What the dialog imports on first use.
import { withBase } from '../base.ts';
import { LANGUAGES } from '../language.ts';
import { hitsFor, type Hit } from './hits.ts';
import { indexPath, type Page } from './pages.ts';

let pages: Page[] | undefined;

export async function search(query: string): Promise<Hit[]> {
  const language = document.documentElement.lang === LANGUAGES.zh.tag ? 'zh' : 'en';
  pages ??= (await (await fetch(withBase(indexPath(language)))).json()) as Page[];
  return hitsFor(pages, query);
}
