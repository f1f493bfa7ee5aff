import type { JSX } from 'preact';
import boardWords from '../../shared/messages/en/site/games/board.ts';
import gameWords from '../../shared/messages/en/site/games/common.ts';
import words from '../../shared/messages/en/site/sitting.ts';
import type { QuestionView, ResultView } from '../../shared/room/views/question-schema.ts';
import type { Feedback, Turn } from '../../shared/school/contract/replies.ts';
import { useFocus } from '../games/common/keyboard.ts';
import { OwnResult } from '../games/common/Result.tsx';
import { useSpeech, VERDICT_SOUNDS } from '../games/common/speech.ts';
import * as verdictCss from '../games/common/Verdict.module.css';
import { Answered } from '../games/common/Verdict.tsx';
import { mediaPlayer } from '../parts/stage/media-player.ts';
import { useInSight } from '../read-aloud/cues.ts';
import { spoken } from '../read-aloud/script.ts';
import type { Readable } from '../read-aloud/use-reading.ts';
import * as css from './Homework.module.css';

interface Verdict {
  turn: Turn;
  feedback: Feedback;
}

const VERDICT_ID = 'verdict';

function resultOf({ right, response, reason, figure }: Feedback): ResultView {
  const missed = response === null ? 'pass' : 'wrong';
  return { player: '', verdict: right ? 'right' : missed, response, reason, figure, points: 0 };
}

/** The voice is the pack's, so it says the site's own words only if they are in the same language. */
export function verdictToRead({ turn: { language }, feedback }: Verdict): Readable {
  const { answer, note = '' } = feedback;
  const isSiteLanguage = !language || language.split('-')[0] === document.documentElement.lang;
  const lines = isSiteLanguage ? [gameWords[resultOf(feedback).verdict](), gameWords.answerIs({ answer })] : [answer];
  return { id: VERDICT_ID, text: [...lines, note].join('\n'), choices: null };
}

/** The verdict on an answer, with the right one and its note. It stays until the pupil goes on. */
export function Marked(props: Verdict & { question: QuestionView; next(): void }): JSX.Element {
  const { turn, question, feedback } = props;
  const { answer, note, solution, reason, next } = feedback;
  const result = resultOf(feedback);
  const speech = [
    gameWords[result.verdict](),
    reason,
    gameWords.answerIs({ answer: spoken(answer) }),
    note && spoken(note),
    next.streak > 1 && words.streak({ count: next.streak }),
  ];
  useSpeech(speech.filter(Boolean).join(' '), VERDICT_SOUNDS[result.verdict], true);
  useInSight(VERDICT_ID);
  const onward = useFocus<HTMLButtonElement>();
  const Media = question.media && mediaPlayer();
  return (
    <div class={css.outcome}>
      <section
        class={`${verdictCss.verdict} ${css.marked}`}
        data-part="verdict"
        data-verdict={result.verdict}
        aria-label={boardWords.verdict()}
      >
        <div>
          <OwnResult result={result} />
          {question.media && typeof Media === 'function' && <Media media={question.media} />}
        </div>
        <div>
          <Answered last={{ question, answer, note, solution, results: [result] }} language={turn.language} />
        </div>
      </section>
      {!feedback.right && next.question && <p class={css.again}>{words.comesBack()}</p>}
      <button ref={onward} type="button" class={`button primary big ${css.onward}`} onClick={props.next}>
        {next.question ? words.next() : words.finish()}
      </button>
    </div>
  );
}
