import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/editor.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { Field } from './fields.tsx';
import { tryAnswer } from './requests.ts';
import { useSettledReply } from './use-settled-reply.ts';
import * as css from './Workspace.module.css';

export function TryAnswer({ question }: { question: Question }): JSX.Element {
  const [response, setResponse] = useState('');
  const ask = async (): Promise<{ right: boolean; reason: string } | undefined> =>
    response.trim() && question.answer ? tryAnswer(question, response) : undefined;
  const { reply, error } = useSettledReply(ask, 200, [question, response]);
  return (
    <Field label={words.tryAnswer()}>
      {(id) => (
        <>
          <input
            id={id}
            dir="auto"
            autocomplete="off"
            placeholder={words.tryAnswerHint()}
            maxLength={LIMITS.answerLength}
            value={response}
            data-scratch
            onInput={(event) => setResponse(event.currentTarget.value)}
          />
          <p role="status" class={reply?.right ? css.answered : css.need}>
            {reply ? `${reply.right ? words.right() : words.wrong()} (${reply.reason})` : error}
          </p>
        </>
      )}
    </Field>
  );
}
