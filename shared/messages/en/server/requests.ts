import { messages } from '../../message.ts';

/** What can be wrong with a request, whatever it asks for. */
export default messages('request', {
  notJson: 'The body is not valid JSON.',
  // `fault` is the schema's own account of what is wrong.
  badBody: 'Check the body: {fault}.',
  badField: 'Check {field}: {fault}.',
  tooManyQuestions: 'A pack holds at most {most, plural, one {# question} other {# questions}}.',
});
