/** "Why? Because.", with perhaps a dash or an arrow between. */
const AFTER_QUESTION = /^(.+(?:\?["”’)]?(?=:? )|？))\s*(?:[-–—=:→]+>?\s+)?([^?？]+)$/s;
const AFTER_DASH = /^(.+?\S)\s+(?:[-–—]{1,2}|[-=]+>|→|=)\s+([^?？]+)$/s;
const IN_BRACKETS = /^(.+\S)\s+([([][^()[\]]+[)\]])$/s;
/** What worksheets put after a question, which is no answer: an instruction, its marks, or a line to write on. */
const NO_ANSWERS = [
  /^(?:explain|discuss|describe|justify|give|show|choose|select|circle|tick|write|use|name|list)(?: \S+ \S| (?:one|all|two|why)\b|\.$)/,
  /^(?:true|t|yes) ?(?:or|\/) ?(?:false|f|no)\b/,
  /^[([]?\d+ ?(?:marks?|points?|pts?)\b|^\[\d+\]$/,
  /___|^[\s_.…]*$/,
];
const LONGEST = 1200;

export function mayBeAnswer(text: string): boolean {
  const bare = text.replace(/^\((.*)\)$/, '$1').toLowerCase();
  return !NO_ANSWERS.some((pattern) => pattern.test(bare));
}

/** A line's question and the answer that follows it on that line, if it has one. */
export function tailOf(line: string): { question: string; answer: string } | undefined {
  if (line.length > LONGEST) return undefined;
  const text = line.replace(/\s+/g, ' ');
  const ways = /[?？]/.test(text) ? [AFTER_QUESTION] : [AFTER_DASH, IN_BRACKETS];
  const [, question = '', tail = ''] = ways.map((way) => way.exec(text)).find(Boolean) ?? [];
  const answer = tail.replace(/^\(([^()]*)\)$|^\[([^[\]]*)\]$/, '$1$2');
  const isStatement = /^true (?:or|\/) false\W*$/i.test(question);
  return mayBeAnswer(tail) && !isStatement ? { question: question.trim(), answer } : undefined;
}
