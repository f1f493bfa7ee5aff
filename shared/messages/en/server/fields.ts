import { messages } from '../../message.ts';

/** What a schema's own check says of a field. Each follows "Check FIELD:". */
export default messages('field', {
  response: 'must hold the answer as `text` or `choice`',
  token: 'must be 8 to 128 letters, digits, hyphens or underscores',
  mediaUrl: 'must be an https address, or an uploaded file',
  choices: 'must include the answer',
  nameLength: 'must be 1 to {most, plural, one {# character} other {# characters}}',
  controls: 'must not hold control characters',
  oneLine: 'must be one line',
  teams: 'must be 0, or 2 to {most}',
});
