import type * as z from 'zod';
import { refuse } from './problem.ts';

type Issue = z.core.$ZodIssue;

/** Of a union's failed branches, the one that got furthest is the one that the sender meant. */
function deepest(issue: Issue): Issue {
  if (issue.code !== 'invalid_union') return issue;
  const inner = issue.errors.flatMap((branch) => branch.slice(0, 1).map(deepest));
  const [furthest] = inner.sort((a, b) => b.path.length - a.path.length);
  return furthest?.path.length ? { ...furthest, path: [...issue.path, ...furthest.path] } : issue;
}

/** The value as the schema reads it, or a refusal that names the first field at fault. */
export function parseRequest<Value>(schema: z.ZodType<Value>, value: unknown, name?: string): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const issue = deepest(parsed.error.issues[0] as Issue);
  const where = [...(name ? [name] : []), ...issue.path].join('.') || 'the body';
  if (issue.code === 'too_big' && issue.path.at(-1) === 'questions') {
    refuse('too_large', `A pack holds at most ${issue.maximum.toLocaleString('en')} questions.`);
  }
  return refuse('invalid_request', `Check ${where}: ${issue.message.slice(0, 200)}.`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse('invalid_request', 'The body is not valid JSON.');
  }
}
