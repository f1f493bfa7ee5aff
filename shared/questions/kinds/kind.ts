import type * as z from 'zod';
import type { Random } from '../../core/random.ts';
import type { Key } from '../../judge/contract/key.ts';
import type { Message } from '../../messages/message.ts';

/** A question as its author wrote it, who may have left the answer to be made from the choices. */
export interface Written {
  answer?: string | undefined;
  choices?: string[] | undefined;
  answers?: string[] | undefined;
}

/** A question of a pack, with the language and the spelling that it is marked in. */
export type Markable = Key & Written;

export interface Choice {
  letter: string;
  text: string;
}

/** A question as it is being asked. */
export interface Posed {
  key: Markable;
  choices: readonly Choice[] | null;
}

/** What a player sends. */
export interface Given {
  text?: string | undefined;
  choice?: string | undefined;
  choices?: string[] | undefined;
}

/** What a reply comes to, where its words are not enough to draw it from. */
export interface Figure {
  /** A number, in the answer's unit. */
  guess?: number | undefined;
  /** The letters of the choices that it names. */
  letters?: readonly string[] | undefined;
}

export interface Ruled {
  right: boolean;
  /** Where the verdict is not plain. It never gives the answer away. */
  reason?: Message | undefined;
  /** Wrong, but close enough for the host to look at. */
  near?: true | undefined;
}

export interface Mark extends Ruled {
  /** The reply in words. Equal replies have equal words. */
  response: string;
  figure?: Figure | undefined;
}

interface Offer {
  random: Random;
  /** The room asks a question that has decoys as multiple choice. */
  offerDecoys: boolean;
}

export interface BotsMind {
  random: Random;
  knows: boolean;
  /** The answer that was last shown. Any other of the pack's would give an unopened question away. */
  lastAnswer: string | undefined;
}

/** One kind of question: how it is written, shown and marked. */
export interface Kind {
  /** What it needs beyond the fields that any question may have. It is built on first use, which no move makes. */
  schema(): z.ZodType;
  /** The answer in words, in a kind whose author may leave it out. The question has passed the schema. */
  answerOf?(question: Written): string;
  /** The choices as the players see them, or null if the answer is typed. */
  offer(question: Markable, offer: Offer): Choice[] | null;
  /** What the reply is to be given in, where the players must know that. */
  unitOf?(question: Markable): string | undefined;
  /** Marks one reply by itself, and refuses one that is no reply to this kind. */
  mark(posed: Posed, given: Given): Mark;
  /** Marks a reply again, against those of all the contestants who were asked at once. */
  rank?(key: Markable, own: Figure, all: Figure[]): Ruled;
  /** A typed reply is a matter of judgement, so it waits for a host who judges. */
  isDebatable?: true;
  /** The right reply, for the reveal to draw. */
  solution?(posed: Posed): Figure;
  /** Undefined is a pass. */
  botReply(posed: Posed, bot: BotsMind): Given | undefined;
}
