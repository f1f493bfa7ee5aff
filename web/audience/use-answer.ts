import { useRef, useState } from 'preact/hooks';
import type { PlayAlong } from '../../shared/api/schemas/requests.ts';
import type { QuestionView } from '../../shared/room/views/question-schema.ts';
import { attempt, client, showRefusal } from '../api.ts';

export interface Sent {
  question: string;
  /** Null when an answer from another tab got there first. */
  response: string | null;
  state: 'sending' | 'in';
}

export type SendAnswer = (question: QuestionView, answer: Omit<PlayAlong, 'question'>) => Promise<void>;

/** The member's latest answer. No view is pushed for it, so the phone keeps its own note. */
export function useAnswer(code: string, token: string): [sent: Sent | null, send: SendAnswer] {
  const [sent, setSent] = useState<Sent | null>(null);
  const latest = useRef<string>(null);

  const send: SendAnswer = async ({ id: question, choices }, answer) => {
    if (latest.current === question) return;
    latest.current = question;
    const response = choices?.find(({ letter }) => letter === answer.choice)?.text ?? answer.text ?? null;
    setSent({ question, response, state: 'sending' });
    const problem = await attempt(() => client.playAlong(code, token, { question, ...answer }));
    if (latest.current !== question) return;
    latest.current = null;
    if (!problem) return setSent({ question, response, state: 'in' });
    if (problem.code === 'already_done') return setSent({ question, response: null, state: 'in' });
    showRefusal(problem.detail);
    setSent(null);
  };

  return [sent, send];
}
