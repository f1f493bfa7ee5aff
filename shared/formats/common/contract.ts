import * as z from 'zod';
import { packSchema } from '../../questions/schema.ts';

// What the API, the site and the command know of importing and exporting. It pulls in no reader or writer.

const COLUMN_ROLES = [
  'text',
  'answer',
  'choice',
  'correct',
  'decoys',
  'accept',
  'kind',
  'unit',
  'tolerance',
  'inWords',
  'category',
  'difficulty',
  'round',
  'value',
  'exact',
  'note',
  'media',
  'alt',
  'ignore',
] as const;

/**
 * `choice` is one choice, `correct` says which is right, and `decoys` and `accept` may each be several columns.
 * `inWords` is the answer to show for a list of choices.
 */
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** How a person corrects what was guessed. */
export const importOptionsSchema = z.object({
  name: z.string().optional(),
  columns: z
    .string()
    .transform((roles) => roles.split(','))
    .pipe(z.array(z.enum(COLUMN_ROLES)).max(200))
    .optional(),
  header: z.coerce.number().int().min(0).optional(),
  separator: z.string().min(1).max(20).optional(),
  swap: z.stringbool().optional(),
  encoding: z.string().min(1).max(40).optional(),
});

export const IMPORT_QUERY: Record<keyof z.output<typeof importOptionsSchema>, string> = {
  name: "The file's name, for the pack's title. The format is told by the content.",
  columns: `What each column holds, from the left, with commas between: ${COLUMN_ROLES.join(', ')}.`,
  header: 'The line of the column headings, or 0 if there is none.',
  separator: 'What parts the cells of a line, or the sides of a card.',
  swap: '`true` swaps each question with its answer.',
  encoding: "A text file's encoding, such as `windows-1251`. Without it the encoding is detected.",
};

const warningSchema = z.object({
  line: z.int().optional(),
  message: z.string(),
  code: z
    .string()
    .optional()
    .describe('Stable, where there is one. `guessed_encoding` says that `encoding` is a guess.'),
});

const tablePreviewSchema = z.object({
  header: z.int().describe('The line of the column headings, or 0.'),
  columns: z.array(z.object({ heading: z.string(), role: z.enum(COLUMN_ROLES), samples: z.array(z.string()) })),
  separator: z.string().optional().describe('What the lines of a text file were parted at.'),
});

const pictureSchema = z.object({
  questions: z.array(z.int()).describe('The places in the pack, from 0, of the questions that show it.'),
  type: z.string().describe('Its media type.'),
  alt: z.string().optional(),
  data: z.string().describe('Its bytes, in base64.'),
});

export const importReplySchema = z.object({
  pack: packSchema,
  warnings: z.array(warningSchema),
  format: z.string().describe('What the file was read as, in words.'),
  formatId: z.string().describe('A stable id of what the file was read as, such as `document`, `table` or `gift`.'),
  table: tablePreviewSchema.optional().describe('For a table: what each column was taken to be.'),
  twoSided: z.boolean().describe('Whether question and answer could be the other way round.'),
  encoding: z.string().optional().describe('For a text file that was not read as UTF-8: what it was read as.'),
  pictures: z
    .array(pictureSchema)
    .optional()
    .describe("For a teacher: the pictures inside a document, to upload and set as their questions' media."),
});

export type ImportOptions = z.output<typeof importOptionsSchema> & {
  /** The caller may upload, so a document's pictures are handed back. It is never read from a query. */
  withPictures?: boolean;
};
export type ImportWarning = z.output<typeof warningSchema>;
export type TablePreview = z.output<typeof tablePreviewSchema>;
export type Picture = z.output<typeof pictureSchema>;
export type Imported = z.output<typeof importReplySchema>;

/** What a refused import may add to its problem, so that a person can say how the file is to be read. */
export const unsureSchema = importReplySchema.pick({ formatId: true, table: true, encoding: true }).partial();
export type Unsure = z.output<typeof unsureSchema>;

export const EXPORT_FORMATS = ['json', 'csv', 'xlsx', 'gift'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface WrittenFile {
  body: string | Uint8Array<ArrayBuffer>;
  /** Its media type. */
  type: string;
}
