import type { GuesserView, TwentyQuestionsView } from '../../../../shared/games/twenty-questions/contract.ts';
import { namesOf } from '../../../../shared/games/twenty-questions/matrix.ts';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import common from '../../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { listOf } from '../../../../shared/messages/lists.ts';
import type { PlayerView } from '../../../../shared/room/views/schema.ts';
import { isolate, nameOf } from '../../common/format.ts';
import type { Speech } from '../speech.ts';

/** The faces that it asks with, from the least sure. */
const ASKING_MOODS = ['baffled', 'curious', 'thinking', 'sly'] as const;
/** It guesses with a straight face from this certainty, and with a worried one below the second. */
const CERTAINTY = { confident: 0.5, fair: 0.2 };

/** From 0 to 1: how much of its doubt has gone since the first question. Each halving of the suspects counts alike. */
export function surenessOf({ suspects, turns }: GuesserView): number {
  const atFirst = turns[0]?.suspects ?? suspects;
  return atFirst > 1 ? Math.max(0, 1 - Math.log(suspects) / Math.log(atFirst)) : 1;
}

function question({ prompt, hint, canGoBack }: TwentyQuestionsView, guesser: GuesserView, name: string): Speech {
  const { topic } = guesser;
  const ready = topic === null ? common.ready({ name }) : words.readyFor({ name, topic: isolate(topic) });
  const mood = ASKING_MOODS[Math.floor(surenessOf(guesser) * ASKING_MOODS.length)] ?? 'sly';
  return { mood, sound: 'card', lead: canGoBack ? words[mood]({ name }) : ready, line: prompt, fork: hint };
}

function guess({ prompt, canGoBack }: TwentyQuestionsView, { certainty }: GuesserView, name: string): Speech {
  const [line = prompt, ...others] = namesOf(prompt);
  const aside = others.length > 0 ? words.alsoCalled({ names: isolate(listOf(others)) }) : common.amIRight();
  const guessing = { sound: 'reveal', line, aside } as const;
  if (!canGoBack) return { ...guessing, mood: 'eager', lead: common.firstGuess({ name }) };
  if (certainty >= CERTAINTY.confident) return { ...guessing, mood: 'eager', lead: common.myGuess() };
  return certainty >= CERTAINTY.fair
    ? { ...guessing, mood: 'sly', lead: words.fairGuess() }
    : { ...guessing, mood: 'baffled', lead: words.wildGuess() };
}

function whyNotLearned({ notLearned }: TwentyQuestionsView): string | undefined {
  return notLearned === 'frozen' || notLearned === 'full' || notLearned === 'deleted' ? words[notLearned]() : undefined;
}

function ending(game: TwentyQuestionsView, { turns }: GuesserView, winner: string): Speech {
  const { outcome, notLearned } = game;
  const named = { thing: isolate(game.thing ?? '') };
  const won = { sound: 'win', lead: common.wins({ name: winner }) } as const;
  switch (outcome) {
    case 'guessed': {
      const aside = words.tookTurns({ count: turns.length });
      return {
        mood: 'proud',
        sound: 'right',
        lead: common.computerWins(),
        line: common.knewIt({ thing: isolate(namesOf(game.prompt)[0] ?? '') }),
        aside,
      };
    }
    case 'learned':
      return { ...won, mood: 'delighted', line: common.learned(named), aside: words.everyRoom() };
    case 'knew': {
      const wasGuessed = turns.some(({ kind, prompt }) => kind === 'guess' && prompt === game.thing);
      const aside = words[wasGuessed ? 'butIGuessed' : notLearned ? 'knewItFrozen' : 'knewIt']();
      return { ...won, mood: 'curious', line: words.itWas(named), aside };
    }
    case 'stumped': {
      const line = game.thing === null ? common.stumped() : words.itWas(named);
      return { ...won, mood: 'stumped', line, aside: whyNotLearned(game) ?? common.nothingNew() };
    }
    default: {
      const aside = whyNotLearned(game);
      return { mood: 'asleep', sound: 'timeout', lead: common.noWinner(), line: common.neverKnow(), aside };
    }
  }
}

export function speechOf(game: TwentyQuestionsView, guesser: GuesserView, players: PlayerView[]): Speech {
  const name = nameOf(players, guesser.thinker);
  const first = guesser.guesses.find(({ right }) => right);
  const rival = first && nameOf(players, first.player);
  if (game.phase === 'over') return ending(game, guesser, rival ?? name);
  if (game.phase === 'teach') {
    const lost = { mood: 'stumped', sound: 'wrong' } as const;
    return rival
      ? { ...lost, lead: words.beatMe({ rival }), line: words.whatWasIt({ name }) }
      : { ...lost, lead: common.youWin({ name }), line: words.giveUp() };
  }
  const { due } = guesser;
  if (!due) return (game.phase === 'ask' ? question : guess)(game, guesser, name);
  const lead = words.hasGuess({ rival: nameOf(players, due.player) });
  return { mood: 'alarmed', sound: 'reveal', lead, line: due.text, aside: words.isThatIt({ name }) };
}
