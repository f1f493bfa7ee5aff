import { messages } from '../../../message.ts';

/** What a file of questions was read as. */
export default messages('formats.names', {
  anki: 'Anki export',
  blooket: 'Blooket spreadsheet',
  choiceTable: 'multiple-choice table',
  document: 'written quiz',
  flashcards: 'list of flashcards',
  gift: 'GIFT file',
  jeopardyGrid: 'Jeopardy grid',
  jeopardyLabs: 'JeopardyLabs game',
  jeopardyTable: 'Jeopardy table',
  json: 'JSON file',
  jsonFlashcards: 'JSON list of flashcards',
  kahoot: 'Kahoot spreadsheet',
  moodleXml: 'Moodle XML file',
  openTrivia: 'Open Trivia DB file',
  ownJson: 'Primetime pack',
  ownTable: 'Primetime spreadsheet',
  qti: 'QTI quiz',
  quizizz: 'Quizizz spreadsheet',
  siq: 'SIGame pack',
  table: 'table',
  yaml: 'YAML file',
});
