import type { Draft } from '../common/reading.ts';

const DELETION = /\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\})[\s\S]){1,1000})\}\}/g;
const MOST_GAPS = 20;

export function isCloze(text: string): boolean {
  return /\{\{c\d+::/.test(text);
}

/** One question for each number, as Anki makes one card. A note that cannot be asked gives the cause. */
export function clozeDrafts(note: string): Draft[] | string {
  const gaps = [...note.matchAll(DELETION)];
  if (isCloze(note.replace(DELETION, ''))) return 'its cloze gaps are unclosed, or one is inside another';
  if (gaps.length > MOST_GAPS) return `it has more than ${MOST_GAPS} cloze gaps`;
  if (note.includes('image-occlusion:')) return 'no game can ask an image occlusion';
  return [...new Set(gaps.map(([, number]) => number))].map((asked) => {
    const hidden = new Set<string>();
    const text = note.replace(DELETION, (_gap, number: string, inner: string) => {
      const [words = '', hint] = inner.split('::');
      if (number !== asked) return words;
      hidden.add(words);
      return hint ? `_____ (${hint})` : '_____';
    });
    return { text, answer: [...hidden].join(', ') };
  });
}
