import type { Language } from '../language.ts';

/** The picture in a link preview. `npm run cards` draws it. */
export const CARD = { width: 1200, height: 630 };

export const cardPath = (language: Language): string => `/cards/${language}.png`;
