import type { ComponentChildren, ComponentType } from 'preact';
import type { Answer } from '../../shared/games/common/contract.ts';
import type { LastView, QuestionView, ResultView } from '../../shared/room/views/question-schema.ts';
import type { Envelope } from '../../shared/room/views/schema.ts';
import type { AnswerFormProps } from '../games/common/AnswerForm.tsx';

export interface AskProps {
  question: QuestionView;
  /** The seat that answers. A shared device starts afresh for each. */
  seat?: string | undefined;
  /** Without it the question is only shown. It may say whether the answer was taken. */
  onAnswer?: ((answer: Answer) => Promise<boolean> | undefined) | undefined;
  /** When the clock runs out, where a wrong answer costs no more than none. */
  sendBy?: number | null;
  /** Called as an answer of several taps is begun. */
  onStart?(): void;
}

export interface SolutionProps {
  /** Absent outside a room, where the only result is the reader's own. */
  view?: Envelope;
  last: LastView;
  /** The pack's. */
  language: string | undefined;
  /** The answer in words, as any question shows it. */
  children: ComponentChildren;
}

/** One bar of how the room answered. */
export interface Tally {
  label?: string;
  text: string;
  isRight: boolean;
  count: number;
  /** One of those whom it counts, if they all gave the same whole answer, which the host can then rule on. */
  result?: ResultView | undefined;
  remark?: string | undefined;
}

/** How the site shows one kind of question. */
export interface KindScreens {
  /** Goes under the open question. */
  Ask: ComponentType<AskProps>;
  /** In place of the usual box, for an answer that is typed. */
  Form?: ComponentType<AnswerFormProps>;
  /** The answer, once it is out. */
  Solution: ComponentType<SolutionProps>;
  /** What the big screen's bars count, and the line that says so. */
  tally(last: LastView, results: ResultView[], view: Envelope): Tally[];
  caption(): string;
}
