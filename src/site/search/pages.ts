// Cuts Pagefind's record of a page into sections.
import { withBase } from '../base.ts';
import { MESSAGE_FILTER, type Message } from './messages.ts';

export interface Section {
  url: string;
  heading: string;
  text: string;
}

export interface Page {
  /** The address within the site, whatever path the site is served under. */
  path: string;
  title: string;
  /** The title and the label in the sidebar. A title may make a claim, and leave the subject to the label. */
  name: string;
  description: string;
  /** The first holds the text under the title. */
  sections: Section[];
  /** The error messages that the page explains, each with the id of its section. */
  messages: (Message & { id: string })[];
}

export interface Fragment {
  raw_url: string;
  /** The text, with `<` and `>` escaped. In Chinese, zero-width spaces part the words. */
  raw_content: string;
  meta: { title: string; label?: string; description?: string };
  filters: Record<string, string[]>;
  /** `location` counts words. */
  anchors: { element: string; id: string; text?: string; location: number }[];
}

const WORD_BREAK = '\u200B';

export function pageOf({ raw_url, raw_content, meta, filters, anchors }: Fragment): Page {
  const url = withBase(raw_url);
  const content = raw_content.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
  const words = content.includes(WORD_BREAK) ? content.split(WORD_BREAK) : content.split(/(?<= )/);
  const starts = [
    { url, heading: meta.title, location: 0 },
    ...anchors.filter(({ element }) => /^h[2-6]$/.test(element)).map(({ id, text = '', location }) => ({ url: `${url}#${id}`, heading: text, location })),
  ];
  const sections = starts.map(({ url, heading, location }, index) => {
    const text = words.slice(location, starts[index + 1]?.location).join('').trim();
    // Pagefind repeats the heading in the text, and adds a full stop to it.
    return { url, heading, text: text.startsWith(heading) ? text.slice(heading.length).replace(/^\.?\s*/, '') : text };
  });
  const messages = (filters[MESSAGE_FILTER] ?? []).map((value) => Object.fromEntries(new URLSearchParams(value)) as Record<keyof Page['messages'][number], string>);
  return { path: raw_url, title: meta.title, name: `${meta.title}. ${meta.label ?? ''}`, description: meta.description ?? '', sections, messages };
}
