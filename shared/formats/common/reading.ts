import type formatNames from '../../messages/en/server/formats/names.ts';
import type { Message } from '../../messages/message.ts';
import type { Question } from '../../questions/schema.ts';
import type { Zip } from '../files/zip.ts';
import type { ImportOptions, Picture, TablePreview } from './contract.ts';

/** A picture that is inside a file. */
export type Embedded = Omit<Picture, 'questions'>;

/** A question as a reader found it. Whatever is missing, blank or out of range is dealt with later, by `finish`. */
export type Draft = { [Field in Exclude<keyof Question, 'kind'>]?: Question[Field] | undefined } & {
  /** By any name that `kindNamed` knows. */
  kind?: string | undefined;
  /** Where it is in the file, from 1. */
  line?: number | undefined;
  /** Its round as the file writes it, until `settleRounds` has seen all the others. */
  roundName?: string | undefined;
  picture?: Embedded | undefined;
};

/** A row that was skipped, or something that was guessed. It is put into words when the import is finished. */
export interface Warning {
  line?: number | undefined;
  /** The name of its sheet, if several were read. */
  sheet?: string;
  message: Message;
  /** A sentence to follow the first. */
  more?: Message | undefined;
}

export type FormatName = keyof typeof formatNames;

/** What a reader made of a file. */
export interface Reading {
  format: FormatName;
  title?: string | undefined;
  language?: string | undefined;
  drafts: Draft[];
  warnings: Warning[];
  table?: TablePreview | undefined;
  /** The texts are exactly as they are meant, so no markup is taken out of them. */
  verbatim?: boolean | undefined;
  /** Question and answer could be the other way round. */
  twoSided?: boolean | undefined;
  /** No heading or label said where the questions are, so a reading that loses most rows is likely the wrong one. */
  guessed?: boolean | undefined;
  /** Why the reading is mostly guesswork. It is refused, unless a person has said how the file is to be read. */
  doubt?: Message | undefined;
}

/** Undefined if the text is not in the reader's format. A file that is, but is broken, is refused as `invalid_file`. */
export type TextReader = (text: string, options: ImportOptions) => Reading | undefined;

/** Undefined if the zip does not hold the entries of the reader's format. */
export type ZipReader = (zip: Zip, options: ImportOptions) => Promise<Reading | undefined>;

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

/** Why a question is skipped. The message needs the question's text, which the finder of the fault may not have. */
export type Fault = (question: { text: string; hasText: 'yes' | 'no' }) => Message;

export function skipped(line: number | undefined, text: string, fault: Fault): Warning {
  return { line, message: fault({ text: text.slice(0, 60), hasText: text ? 'yes' : 'no' }) };
}
