/** The headings of our own spreadsheet, which the export writes and the import recognises. */
export const OWN_HEADINGS = {
  text: 'Question',
  answer: 'Answer',
  decoys: 'Wrong answer',
  choices: 'Choice',
  category: 'Category',
  difficulty: 'Difficulty',
  accept: 'Also accept',
  note: 'Note',
  round: 'Round',
  value: 'Value',
  exact: 'Exact spelling',
  url: 'Media URL',
  kind: 'Media kind',
  alt: 'Media description',
  seconds: 'Media seconds',
  title: 'Pack title',
  language: 'Pack language',
} as const;

export type OwnField = keyof typeof OWN_HEADINGS;

/** These take a numbered column for each item, so that no separator needs escaping. */
export const LIST_FIELDS: readonly OwnField[] = ['decoys', 'choices', 'accept'];
