/** "Why? Because.", with perhaps a dash or an arrow between. */
const AFTER_QUESTION = /^(.+(?:\?["”’)]?(?=:? )|？))\s*(?:[-–—=:→]+>?\s+)?([^?？]+)$/s;
const AFTER_DASH = /^(.+?\S)\s+(?:[-–—]{1,2}|[-=]+>|→|=)\s+([^?？]+)$/s;
const IN_BRACKETS = /^(.+\S)\s+[([]([^()[\]]+)[)\]]$/s;
/** What worksheets put after a question, which is no answer. */
const NO_ANSWER =
  /^\(?(?:explain|why|give|describe|justify|show|choose|select|circle|tick|check|write|use|name|list|hint|true or false|t\/f|\d+ ?(?:marks?|points?|pts?)\b|[\s_.…]*$)/i;
const LONGEST = 1200;

export const mayBeAnswer = (text: string): boolean => !NO_ANSWER.test(text) && !text.includes('___');

/** A line's question and the answer that follows it on that line, if it has one. */
export function tailOf(line: string): { question: string; answer: string } | undefined {
  if (line.length > LONGEST) return undefined;
  const text = line.replace(/\s+/g, ' ');
  const ways = /[?？]/.test(text) ? [AFTER_QUESTION] : [AFTER_DASH, IN_BRACKETS];
  const [, question = '', tail = ''] = ways.map((way) => way.exec(text)).find(Boolean) ?? [];
  const answer = tail.replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]$/, '$1$2');
  const isStatement = /^true (?:or|\/) false\W*$/i.test(question);
  return mayBeAnswer(answer) && !isStatement ? { question: question.trim(), answer } : undefined;
}
