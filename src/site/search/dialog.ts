import { fill } from '../language.ts';
import type { Hit } from './hits.ts';

/** The dialog is on every page, so the search itself is fetched only when someone types. */
const search = async (query: string): Promise<Hit[]> => (await import('./search.ts')).search(query);

function hitItem({ url, title, excerpt }: Hit): HTMLLIElement {
  const link = Object.assign(document.createElement('a'), { href: url, innerHTML: excerpt });
  link.prepend(Object.assign(document.createElement('strong'), { textContent: title }));
  const item = document.createElement('li');
  item.append(link);
  return item;
}

export function wireSearchDialog(dialog: HTMLDialogElement, opener: HTMLElement): void {
  const input = dialog.querySelector('input')!;
  const status = dialog.querySelector('p')!;
  const list = dialog.querySelector('ol')!;
  const { found = '', none = '', failed = '' } = dialog.dataset;

  let shown = '';
  async function showHits(): Promise<void> {
    const query = input.value.trim();
    // Drawing the same hits again would take the focus from the one that the reader has moved to.
    if (query === shown) return;
    const hits = query ? await search(query).catch(() => undefined) : [];
    if (query !== input.value.trim()) return;
    shown = query;
    list.replaceChildren(...(hits ?? []).map(hitItem));
    if (!hits) status.textContent = failed;
    else if (hits.length > 0) status.textContent = fill(found, { count: hits.length });
    else status.textContent = query && none;
  }

  // One search at a time, so that keys pressed while the pages load do not load them again.
  let searches = Promise.resolve();
  input.addEventListener('input', () => (searches = searches.then(showHits)));

  opener.addEventListener('click', () => dialog.showModal());
  addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    dialog.showModal();
  });

  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || (target as Element).closest('a, button')) dialog.close();
  });
  dialog.addEventListener('keydown', (event) => {
    // While an input method is composing, these keys belong to its list of candidates.
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll('a')];
    const at = stops.findIndex((stop) => stop === event.target);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });
}
