import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/quiz.ts';
import type { QuestionView } from '../../../shared/room/views/question-schema.ts';
import { RichText } from '../../parts/text/RichText.tsx';
import { useThinkingMusic } from '../../sound/use-thinking-music.ts';
import { lengthOf, points } from './format.ts';
import * as css from './QuestionCard.module.css';
import { QuestionMedia } from './QuestionMedia.tsx';
import './tokens.css';

const SCALES = ['1', '0.93', '0.86', '0.8', '0.74', '0.68', '0.6', '0.52'];

interface QuestionCardProps {
  question: QuestionView;
  /** The pack's language, for screen readers and for choosing glyphs. */
  language?: string;
  /** Plays the question's clip, or else thinking music. Only the big screen sets it, so that phones stay quiet. */
  autoplay?: boolean;
  /** What goes under the question, such as its choices. */
  children?: ComponentChildren;
}

export const QUESTION_TEXT_ID = 'question-text';

export function QuestionCard({ question, language, autoplay, children }: QuestionCardProps): JSX.Element {
  const { category, value, text, media, choices, dailyDouble } = question;
  const fitted = useFit();
  useThinkingMusic(Boolean(autoplay) && (media?.kind ?? 'image') === 'image');
  return (
    <section class={css.card} data-part="question-card" aria-label={words.question()} data-length={lengthOf(text)}>
      <header>
        <span dir="auto">
          <RichText text={category} />
        </span>
        {dailyDouble && <em>{words.dailyDouble()}</em>}
        {value !== null && <strong>{points(value)}</strong>}
      </header>
      <div class={css.body} data-part="question-body" data-crowded={Boolean(choices ?? media) || undefined}>
        {media && <QuestionMedia key={question.id} media={media} autoplay={autoplay} />}
        <p ref={fitted} id={QUESTION_TEXT_ID} dir="auto" lang={language}>
          <RichText text={text} />
        </p>
      </div>
      {children}
    </section>
  );
}

/** Shrinks a text until its parent need not scroll. It measures, since the length of maths does not tell its height. */
function useFit(): RefObject<HTMLParagraphElement | null> {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    const text = paragraph.current;
    const frame = text?.parentElement;
    if (!text || !frame) return;
    let pending = 0;
    const fit = (): void => {
      for (const scale of SCALES) {
        text.style.zoom = scale;
        if (frame.scrollHeight <= frame.clientHeight + 1 && frame.scrollWidth <= frame.clientWidth + 1) return;
      }
    };
    // Resizing inside the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(pending);
      pending = requestAnimationFrame(fit);
    });
    observer.observe(frame);
    observer.observe(text);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(pending);
    };
  }, []);
  return paragraph;
}
