import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/view-schema.ts';
import type { SoundName } from '../../sound/sound.ts';
import type { Mood } from './Art.tsx';

export interface Fork {
  question?: string;
  yes: string;
  no: string;
}

/** What the machine says, and how. */
export interface Speech {
  mood: Mood;
  sound: SoundName;
  lead: string;
  line: string;
  aside?: string;
  fork?: Fork | null;
}

/** A thing may be "an owl", "owl" or "water", so it is quoted and never given an article. */
export function quoted(text: string): string {
  return `“\u2068${text}\u2069”`;
}

function questionCount(count: number): string {
  return count === 1 ? '1 question' : `${count} questions`;
}

function ending({ outcome, prompt, thing, asked, lesson }: TwentyQuestionsView, name: string): Speech {
  const won = { sound: 'win', lead: `${name} wins!` } as const;
  const taught = quoted(thing ?? '');
  switch (outcome) {
    case 'guessed': {
      const aside = asked > 0 ? `It took me ${questionCount(asked)}.` : 'And without a single question.';
      return {
        mood: 'proud',
        sound: 'right',
        lead: 'The computer wins!',
        line: `I knew it: ${quoted(prompt)}!`,
        aside,
      };
    }
    case 'learned': {
      const [yes, no] = lesson?.reply === 'yes' ? [thing ?? '', prompt] : [prompt, thing ?? ''];
      const fork = lesson && { question: lesson.question, yes, no };
      return { ...won, mood: 'delighted', line: `I learned ${taught}!`, aside: 'Now I ask, in every room:', fork };
    }
    case 'knew':
      return { ...won, mood: 'delighted', line: `I know ${taught} now!`, aside: 'Another room just taught it to me.' };
    case 'stumped':
      return { ...won, mood: 'stumped', line: 'You stumped me.', aside: 'I learned nothing new this time.' };
    default:
      return { mood: 'asleep', sound: 'timeout', lead: 'No winner this time', line: 'Now I’ll never know…' };
  }
}

function question({ prompt, thing, asked, canGoBack, hint }: TwentyQuestionsView, name: string): Speech {
  const asking = { mood: asked % 2 ? 'thinking' : 'curious', sound: 'card', line: prompt, fork: hint } as const;
  if (thing !== null) return { ...asking, lead: `Another room just taught me too! About ${quoted(thing)}:` };
  if (!canGoBack) return { ...asking, lead: `Think of something, ${name}. Ready?` };
  const musings = ['Interesting…', 'Hmm, let me think…', 'Aha. Tell me more…', 'Now I wonder…'];
  return {
    ...asking,
    lead: asked < 20 ? (musings[asked % musings.length] as string) : 'Past twenty, and still curious…',
  };
}

export function speechOf(game: TwentyQuestionsView, isOver: boolean, name: string): Speech {
  if (isOver) return ending(game, name);
  if (game.phase === 'ask') return question(game, name);
  if (game.phase === 'guess') {
    const lead = game.canGoBack ? 'I’ve got it! My guess is…' : `Think of something, ${name}. My guess is…`;
    return { mood: 'eager', sound: 'reveal', lead, line: game.prompt, aside: 'Am I right?' };
  }
  const teaching = { mood: 'stumped', sound: 'wrong' } as const;
  return game.thing === null
    ? { ...teaching, lead: `You win, ${name}!`, line: 'I give up. Will you teach me?' }
    : { ...teaching, lead: 'Another room taught me first.', line: 'I need one more question.' };
}
