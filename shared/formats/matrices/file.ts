import { type Knowledge, sheetRow } from '../../games/twenty-questions/knowledge.ts';
import words from '../../messages/en/server/formats/matrices.ts';
import { type Message, say } from '../../messages/message.ts';
import { toExactCell } from '../common/cell-escapes.ts';
import type { WrittenFile } from '../common/contract.ts';
import { excerpt } from '../common/rows.ts';
import { csvFile } from '../csv/write.ts';
import { openFile, withEncoding } from '../files/open.ts';
import { writeCell } from './cells.ts';
import { sheetsOf } from './rows.ts';
import { readRows } from './table.ts';

export interface MatrixReading {
  knowledge: Knowledge;
  /** What was guessed, merged or left out. */
  warnings: string[];
}

const MOST_WARNINGS = 20;

/** Reads CSV, xlsx or ods. */
export async function readMatrix(bytes: Uint8Array, encoding?: string): Promise<MatrixReading> {
  const file = await openFile(bytes, encoding);
  return withEncoding(file, async () => {
    const [sheet, ...others] = await sheetsOf(file);
    const notes: Message[] = file.guess ? [words.guessedEncoding({ encoding: file.encoding ?? '' })] : [];
    if (sheet && others.length > 0) notes.push(words.oneSheet({ sheet: excerpt(sheet.name) }));
    const knowledge = readRows(sheet?.rows ?? [], (message) => notes.push(message));
    const more = notes.splice(MOST_WARNINGS).length;
    return { knowledge, warnings: [...notes, ...(more > 0 ? [words.moreWarnings({ count: more })] : [])].map(say) };
  });
}

/** With what it has learned blended in. */
export function writeMatrix(knowledge: Knowledge): WrittenFile {
  const header = [say(words.thingHeading()), ...knowledge.questions.map(toExactCell)];
  const rows = knowledge.things.map((thing) => [toExactCell(thing.name), ...sheetRow(knowledge, thing).map(writeCell)]);
  return csvFile([header, ...rows]);
}
