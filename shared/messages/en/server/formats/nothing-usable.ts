import { messages } from '../../../message.ts';

/** Refuses a file of each format in `names.ts`. `why` is a whole sentence. */
export default messages('formats.nothingUsable', {
  anki: 'No usable question was found in this Anki export. {why}',
  blooket: 'No usable question was found in this Blooket spreadsheet. {why}',
  choiceTable: 'No usable question was found in this multiple-choice table. {why}',
  document: 'No usable question was found in this written quiz. {why}',
  flashcards: 'No usable question was found in this list of flashcards. {why}',
  gift: 'No usable question was found in this GIFT file. {why}',
  jeopardyGrid: 'No usable question was found in this Jeopardy grid. {why}',
  jeopardyLabs: 'No usable question was found in this JeopardyLabs game. {why}',
  jeopardyTable: 'No usable question was found in this Jeopardy table. {why}',
  json: 'No usable question was found in this JSON file. {why}',
  jsonFlashcards: 'No usable question was found in this JSON list of flashcards. {why}',
  kahoot: 'No usable question was found in this Kahoot spreadsheet. {why}',
  moodleXml: 'No usable question was found in this Moodle XML file. {why}',
  openTrivia: 'No usable question was found in this Open Trivia DB file. {why}',
  ownJson: 'No usable question was found in this Primetime pack. {why}',
  ownTable: 'No usable question was found in this Primetime spreadsheet. {why}',
  qti: 'No usable question was found in this QTI quiz. {why}',
  quizizz: 'No usable question was found in this Quizizz spreadsheet. {why}',
  siq: 'No usable question was found in this SIGame pack. {why}',
  table: 'No usable question was found in this table. {why}',
  yaml: 'No usable question was found in this YAML file. {why}',
});
