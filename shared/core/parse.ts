import type * as z from 'zod';
import words from '../messages/en/server/requests.ts';
import { type Message, say } from '../messages/message.ts';
import { faultOf, type Issue, WITHOUT_ZOD_WORDS } from './faults.ts';
import { refuse } from './problem.ts';

/** Gives a schema's own check its words, which are said only when the check fails. */
export function saying(message: Message): { error: () => string } {
  return { error: () => say(message) };
}

/** Of a union's failed branches, the one that got furthest is the one that the sender meant. */
function deepest(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const inner = issue.errors.flatMap((branch) => branch.slice(0, 1).map(deepest));
  const [furthest] = inner.sort((a, b) => b.path.length - a.path.length);
  return furthest?.path.length ? { ...furthest, path: [...issue.path, ...furthest.path] } : issue;
}

/**
 * Otherwise zod notes every fault, which for a body full of them takes hundreds of megabytes. zod does not document
 * `abortEarly`, so a test holds that it works.
 */
const TO_FIRST_FAULT = { ...WITHOUT_ZOD_WORDS, abortEarly: true };

/** The value as the schema reads it, or a refusal that names the first field at fault. */
export function parseRequest<Value>(schema: z.ZodType<Value>, value: unknown, name?: string): Value {
  const parsed = schema.safeParse(value, TO_FIRST_FAULT);
  if (parsed.success) return parsed.data;
  const issue = deepest(parsed.error.issues[0] as Issue);
  const field = [...(name ? [name] : []), ...issue.path].join('.');
  if (issue.code === 'too_big' && issue.path.at(-1) === 'questions') {
    refuse('too_large', words.tooManyQuestions({ most: Number(issue.maximum) }));
  }
  const fault = faultOf(issue);
  return refuse('invalid_request', field ? words.badField({ field, fault }) : words.badBody({ fault }));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('invalid_request', words.notJson());
  }
}
