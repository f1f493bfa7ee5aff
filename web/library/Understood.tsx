import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportWarning } from '../../shared/formats/common/contract.ts';
import words from '../../shared/messages/en/site/import.ts';
import type { Question } from '../../shared/questions/schema.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as css from './Preview.module.css';

const FIRST_QUESTIONS = 8;
const MORE_QUESTIONS = 100;
const FEW_WARNINGS = 5;

export function Warnings({ warnings }: { warnings: ImportWarning[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <details class={css.importWarnings} open={warnings.length <= FEW_WARNINGS}>
      <summary>{words.warnings({ count: warnings.length })}</summary>
      <ul>
        {warnings.map(({ line, message }, index) => (
          <li key={index}>
            {line ? <b>{words.line({ line })} </b> : null}
            <bdi>{message}</bdi>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Row({ question }: { question: Question }): JSX.Element {
  const { category, value, round, media, text, answer, choices, decoys } = question;
  const wrong = choices?.filter((choice) => choice !== answer) ?? decoys;
  const facts = [
    category,
    value,
    round && words.roundName({ round: `${round}` }),
    media && words.mediaKind({ kind: media.kind }),
  ];
  return (
    <tr>
      <td dir="auto">
        <RichText text={text} />
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </td>
      <td dir="auto">
        <b>
          <RichText text={answer} />
        </b>
        {wrong && (
          <small>
            {words.wrong({
              choices: () =>
                wrong.map((choice, index) => (
                  <span key={choice}>
                    {index > 0 && ' · '}
                    <RichText text={choice} />
                  </span>
                )),
            })}
          </small>
        )}
      </td>
    </tr>
  );
}

export function Questions({ questions }: { questions: Question[] }): JSX.Element {
  const [shown, setShown] = useState(FIRST_QUESTIONS);
  return (
    <>
      <table class={css.understood}>
        <thead>
          <tr>
            <th>{words.question()}</th>
            <th>{words.answer()}</th>
          </tr>
        </thead>
        <tbody>
          {questions.slice(0, shown).map((question, index) => (
            <Row key={index} question={question} />
          ))}
        </tbody>
      </table>
      {questions.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + MORE_QUESTIONS)}>
          {words.showMore({ count: Math.min(MORE_QUESTIONS, questions.length - shown) })}
        </button>
      )}
    </>
  );
}
