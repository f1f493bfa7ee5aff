import { useEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/games/jeopardy/screens.ts';
import quizWords from '../../../shared/messages/en/site/games/quiz.ts';
import type { LastView } from '../../../shared/room/views/question-schema.ts';
import { announce } from '../../parts/page/announce.ts';
import { plainText } from '../../parts/text/tex.ts';
import { play, type SoundName } from '../../sound/sound.ts';
import { leadingVerdict } from '../quiz/class.ts';
import { nameOf } from '../quiz/format.ts';
import { spokenQuestion, spokenVerdict, VERDICT_SOUNDS } from '../quiz/speech.ts';
import { type JeopardyRoom, pageOf } from './scene.ts';

interface Cue {
  speech: string;
  sound: SoundName;
}

function cueOf(view: JeopardyRoom, verdict: LastView | null): Cue {
  const { game, players } = view;
  const { question, wager, tried, round, finalCategory } = game;
  if (verdict) {
    const outcome = leadingVerdict(view, verdict);
    return { speech: `${quizWords[outcome]()} ${spokenVerdict(verdict, view)}`, sound: VERDICT_SOUNDS[outcome] };
  }
  const miss = tried.at(-1);
  if (miss) {
    return {
      speech: `${nameOf(players, miss.player)}: ${quizWords[miss.verdict]()}`,
      sound: VERDICT_SOUNDS[miss.verdict],
    };
  }
  if (question?.dailyDouble)
    return { speech: `${words.dailyDouble()} ${spokenQuestion(question)}`, sound: 'daily-double' };
  if (question) return { speech: spokenQuestion(question), sound: 'card' };
  if (wager) return { speech: `${words.dailyDouble()} ${plainText(wager.category)}.`, sound: 'daily-double' };
  return { speech: `${pageOf(round).title}. ${plainText(finalCategory ?? '')}`, sound: 'reveal' };
}

/** Says and sounds each change of scene, and says whose move it is. */
export function useCues(view: JeopardyRoom, prompt: string, verdict: LastView | null = null): void {
  const { speech, sound } = cueOf(view, verdict);
  const said = useRef('');
  useEffect(() => {
    if (speech !== said.current) {
      announce(speech);
      play(sound);
    }
    said.current = speech;
    announce(prompt);
  }, [speech, sound, prompt]);
}
