import { messages } from '../../../message.ts';

/** Opening a file, before anything is read from it. The advice suits both questions and class lists. */
export default messages('formats.opening', {
  empty: 'The file is empty.',
  notText: 'That is not text, nor a kind of file that can be read. Open it, copy what it holds and paste that.',
  tooLarge: 'The file is too large once it is unpacked. Split it, or copy the part that you need into a new one.',
  damaged: 'The file is damaged or cut short. Download it again, or open it and save a new copy.',
  locked: 'That file is protected by a password. Open it, and save a copy without one.',
  tooDeep: 'Line {line}: this XML file is nested too deeply.',
  hugeQuestion: 'Line {line}: a question in this XML file has thousands of parts. Take it out, and try again.',

  // `label` and `encoding` are names such as windows-1251.
  unknownEncoding: '"{label}" is not an encoding. Name one such as utf-8, windows-1252 or shift_jis.',
  guessedEncoding:
    'The file is not in UTF-8, so it was read as {encoding}. If any letters look wrong, name its encoding, or save it again as UTF-8.',

  xls: 'That is an old Excel workbook (xls). Open it, and save it as xlsx.',
  xlsb: 'That is a binary Excel workbook (xlsb). Open it, and save it as xlsx.',
  doc: 'That is an old Word document (doc). Open it, and save it as docx, or copy its text and paste that.',
  docx: 'That is a Word document (docx). Open it, copy its text and paste that.',
  odt: 'That is an OpenDocument text (odt). Open it, and save it as docx, or copy its text and paste that.',
  rtf: 'That is a rich text document (rtf). Open it, and save it as docx, or copy its text and paste that.',
  ppt: 'That is an old PowerPoint presentation (ppt). Copy the text from its outline view or its slides, and paste that.',
  pptx: 'That is a PowerPoint presentation (pptx). Copy the text from its outline view or its slides, and paste that.',
  odp: 'That is an OpenDocument presentation (odp). Copy the text from its outline view or its slides, and paste that.',
  office: 'That is an old Office file. Open it, and save it as xlsx or docx.',
  iWork: 'That is a Numbers, Pages or Keynote file. Use File > Export To, and choose Excel or Word.',
  pdf: 'That is a PDF. Use the document that it was made from, or open it, copy its text and paste that.',
  apkg: 'That is an Anki deck (apkg). In Anki, use File > Export, and choose "Notes in Plain Text".',
  h5p: 'That is an H5P activity. Open it in its editor, copy its text and paste that.',
  picture: 'That is a picture, and its words cannot be read. Type them, or paste them as text.',
  compressed: 'That is a compressed archive. Unpack it, and choose a file from inside it.',
  zip: 'That is a zip archive with nothing in it that can be read as it is. Unpack it, and choose a file from inside it.',
});
