import type { Question } from '../../questions/schema.ts';
import type { ImportOptions, TablePreview, Warning } from './contract.ts';

/** A question as a reader found it. Whatever is missing, blank or out of range is dealt with in one place, later. */
export type Draft = { [Field in keyof Question]?: Question[Field] | undefined } & {
  /** Where it is in the file, from 1. */
  line?: number | undefined;
};

/** What a reader made of a file. */
export interface Reading {
  /** For a person: "Kahoot spreadsheet". */
  format: string;
  title?: string | undefined;
  language?: string | undefined;
  drafts: Draft[];
  /** Each row that was skipped, and each thing that was guessed. */
  warnings: Warning[];
  table?: TablePreview | undefined;
  /** The texts are exactly as they are meant, so no markup is taken out of them. */
  verbatim?: boolean | undefined;
  /** Question and answer could be the other way round. */
  twoSided?: boolean | undefined;
}

/** Undefined if the text is not in the reader's format. A file that is, but is broken, is refused as `invalid_file`. */
export type TextReader = (text: string, options: ImportOptions) => Reading | undefined;

export interface Row {
  line: number;
  cells: string[];
  /** By column, the text of each merged cell that reaches down into this row. */
  merged?: Map<number, string>;
}

export interface Sheet {
  name: string;
  rows: Row[];
}
