import type { Element, Root } from 'hast';
import { selectAll } from 'hast-util-select';

/** What the checks need to know about a built page. */
export interface Page {
  path: string;
  /** The file that an author would edit. */
  source: string;
  ids: string[];
  headingIds: string[];
  /** The ids that readers can link to: headings, steps, table rows and cases, but not labels, fields or parts of a drawing. */
  anchors: string[];
  links: { href: string; namesLanguage: boolean }[];
}

export function readPage(path: string, source: string, tree: Root): Page {
  const idOf = (element: Element): string => String(element.properties.id);
  return {
    path,
    source,
    ids: selectAll('[id]', tree).map(idOf),
    headingIds: selectAll('main :is(h2, h3, h4, h5, h6)[id]', tree).map(idOf),
    anchors: selectAll('main :is(h2, h3, h4, h5, h6, div, section, tbody, tr, li)[id]', tree).map(idOf),
    links: selectAll('a[href], img[src]', tree).map(({ properties }) => ({
      href: String(properties.href ?? properties.src),
      namesLanguage: 'hrefLang' in properties,
    })),
  };
}
