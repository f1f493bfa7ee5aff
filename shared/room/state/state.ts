import type { Message } from '../../messages/message.ts';
import type { Choice, Figure } from '../../questions/kinds/kind.ts';
import type { Question } from '../../questions/schema.ts';
import type { Award, CountedGame } from './evening.ts';

// All of this is stored as JSON with every move, so it stays small and plain.
// Times are game time: the server's time less `RoomState.lag`.

export interface Seat {
  id: string;
  name: string;
  tokenHash: string;
  team?: string | undefined;
  bot?: Skill | undefined;
  /** The pupil whose pass took it. */
  pupil?: string | undefined;
  /** Added to each of this seat's clocks. Only the seat and the host see it. */
  extraSeconds?: number;
  /** It is offered choices where the others must type. Only the seat and the host see it. */
  hasChoices?: true | undefined;
  /** The one that it picked, or has played a game as. Until then it is lent one that is free. */
  character?: string | undefined;
  /** The seats that this person took while this one was removed. Their marks are this seat's. */
  formerly?: string[];
}

/** A seat that the host removed, with what it takes to bring it back whole. */
export interface RemovedSeat {
  seat: Seat;
  /** How many seats had been given by then. Any later one may be the same person, who has joined again. */
  seatsGiven: number;
  /** Its part in the prompt that was open, unless that stayed there or went to a team-mate. */
  part?: { prompt: number; reply: unknown };
  /** The prompt in which it had the turn. */
  turnIn?: number;
}

export type Skill = 'easy' | 'medium' | 'hard';

export interface Team {
  id: string;
  name: string;
}

/** What the room is asking, and of whom. A prompt for one player is a sealed prompt with one reply. */
export interface Prompt {
  /** The step at which it opened. */
  id: number;
  phase: string;
  /** The seat whose turn it is. */
  turn: string | null;
  asked: string[];
  /** The other seats that may answer its question, for no points. Their answers are among the `replies`. */
  along?: string[] | undefined;
  /** It is locked to wait for them, so their last answer ends the wait. */
  heldForAlong?: true | undefined;
  replies: Record<string, unknown>;
  startsAt: number;
  deadline: number | null;
  /** When its question is read aloud, before it starts. The end is a guess until the big screen corrects it. */
  reading?: { from: number; until: number } | undefined;
  /** The first reply settles it. */
  anyOne?: true;
  /** The quickest reply wins, so it is settled shortly after the first. */
  race?: true;
  /** The team that each seat replies for, which moving the seat does not change. */
  teams?: Record<string, string>;
  /** Nobody's extra time applies, because the deadline belongs to the round or to a race. */
  strict?: true;
  /** When each bot that was asked will move. */
  botsAt?: Record<string, number>;
  /** Until when each seat that buzzed too early must wait. */
  lockouts?: Record<string, number>;
  /** Since when it has taken no replies, while it waits for the host's verdict or for the audience. */
  lockedAt?: number;
  /** When it will be settled, whatever its deadline: the end of a race, or of the audience's time. */
  settlesAt?: number | undefined;
  /** No person replies to it. It lasts until the host's `next`, or until its deadline. */
  presented?: true;
  /** The standings cover the screens: as the game's own step, or because the host asked, which may have paused it. */
  standings?: 'due' | 'asked' | 'pausing' | undefined;
  /** It times out when the game has no more than this much of its time left. */
  leaveMs?: number;
}

/** How long a game may take. */
export interface TimeLimit {
  beganAt: number;
  allowedMs: number;
  /** Server time. */
  endsAt: number;
}

interface Pause {
  /** The game time at which the clocks stopped. */
  at: number;
  /** The room's `lag` before it. */
  lag: number;
  /** Server time. */
  endedAt: number;
}

export interface SeatMove {
  seat: string;
  action: string;
  body: unknown;
  /** When it arrived. */
  at: number;
}

/** A prompt that was closed without everybody's reply. */
export interface CutOff {
  /** The last version in which it was open. */
  version: number;
  phase: string;
  /** The id of the question that was open. */
  question?: string | undefined;
  /** An interruption is anything else that puts the prompt aside, such as a ruling or the end of the game. */
  by: 'clock' | 'skip' | 'next' | 'interruption';
  /** The first moment at which a reply was too late. */
  closedAt: number;
  /** When the room got round to closing it. */
  appliedAt: number;
  /** The seed of the random numbers that its ending used, so that playing the ending again deals the same. */
  seed: number[];
  /** The moves that have been counted since. */
  late: SeatMove[];
  /** The version that holds its ending, for as long as play has not gone on from there. */
  settledIn?: number | undefined;
}

export interface Stake {
  gain: number;
  loss: number;
  /** It was wagered, so giving no answer loses it too. */
  wagered?: true;
}

export type Verdict = 'right' | 'wrong' | 'pass' | 'timeout';

export interface Result {
  seat: string;
  contestant: string;
  response: string | null;
  verdict: Verdict;
  /** The judge's, where the verdict is not plain. */
  reason?: Message | undefined;
  near?: true | undefined;
  figure?: Figure | undefined;
  /** The verdict is the host's. */
  ruled?: true;
  obscene?: true;
  /** The seat was playing along, so nothing was at stake for it. */
  along?: true | undefined;
  /** The part of the stake that it gains if it is right, where a slow answer gains less. */
  share?: number | undefined;
}

/** A sealed answer. It is judged as it comes in, and the verdict stays secret until the prompt is settled. */
export type Judged = Pick<Result, 'response' | 'verdict' | 'reason' | 'near' | 'figure' | 'ruled' | 'share'> & {
  /** The verdict is only the judge's advice, until the host rules. */
  pending?: true;
};

/** The host's verdict on every answer to a question that has this `answerKey`. */
interface Ruling {
  question: string;
  key: string;
  right: boolean;
}

/** A question that is not the pack's. The room keeps it whole, so that no deploy changes it. */
export type OwnQuestion = Pick<Question, 'text' | 'kind' | 'answer' | 'choices' | 'note'>;

export interface AskedQuestion {
  id: string;
  /** Its place in the room's pack. One from elsewhere has a number below 0, and `own`. */
  source: number;
  own?: OwnQuestion | undefined;
  /** The contestants that it is for, where the others have no part in it. */
  among?: string[] | undefined;
  category: string;
  round: number;
  /** What the view shows as being at stake. */
  value: number | null;
  stake: Stake;
  /** Contestants whose stake is not the common one. */
  stakes: Record<string, Stake>;
  choices: Choice[] | null;
  /** While it is open and has no choices, those for the seats that are given some. */
  help?: Choice[] | undefined;
  dailyDouble?: true;
  /** Who picked its card. */
  picker?: { seat: string; contestant: string };
  /** How many answered for a contestant, where that is more than one. Each counts for an equal share. */
  sizes?: Record<string, number>;
  /** Where answers are given aloud: the seats that were there when its answer was shown, each with its contestant. */
  heard?: Record<string, string> | undefined;
  /** When it could first be answered. */
  openedAt: number;
  /** The first moment at which an answer was too late. */
  closedAt?: number | undefined;
  results: Result[];
}

/** Something that has happened, which every screen is told. */
export interface RoomEvent {
  n: number;
  /** Server time. */
  at: number;
  type: string;
  player?: string | undefined;
  name?: string | undefined;
  index?: number | undefined;
  amount?: number | undefined;
}

export interface Setup {
  game: string;
  options: Record<string, unknown>;
}

/**
 * The names under which the room's pack, and the list of questions that earlier games used, are stored. They are too
 * large to repeat in every version.
 */
export interface BankRef {
  pack: string;
  /** Anyone may play the pack, so it is stored once for all rooms, and not with this one. */
  isPublic?: true;
  seen: string | null;
}

/** What the host has done to the audience. It is only counts, so it is the same size however many they concern. */
export interface AudienceRecord {
  /** How often it has been cleared. The members who join after each time are stored apart. */
  clearings: number;
  /** How many of its members have been removed since. */
  removed: number;
  /** Rises whenever a member's token stops working. */
  changes: number;
  /** It began under an earlier release, which made members' ids from their names in another way. */
  hasOldIds?: true;
}

/** What a new game starts afresh, and what undo takes back. */
export interface Play {
  status: 'lobby' | 'playing' | 'over';
  /** The game's own state, which only the game reads. */
  game: unknown;
  prompt: Prompt | null;
  round: number;
  roundDeadline: number | null;
  /** Each contestant's points, round by round. */
  scores: Record<string, number[]>;
  /** For each seat that has played along, how often it was right. */
  rightAlong?: Record<string, number> | undefined;
  /** Who was playing when the game ended. */
  finalists: string[];
  question: AskedQuestion | null;
  last: AskedQuestion | null;
  /** For each closed question's id, the version whose `filed` holds it. */
  ledger: Record<string, number>;
  /** What the latest move has yet to change outside the room. Nothing else is decided until it is done. */
  errand: { name: string; job: unknown } | null;
  /** What each closed question was worth to the audience, in a room that may have one. */
  worth: Record<string, number>;
  rulings: Ruling[];
  /** The verdicts that the latest move gave. Reversing one of these puts the turn right too. */
  freshVerdicts: { question: string; seats: string[] } | null;
  /** The seat whose turn it is to speak for each team. */
  speakers: Record<string, string>;
  /** The prompts that were most recently closed without everybody's reply, oldest first. */
  cutOffs: CutOff[];
  /** Each contestant's score when the standings were last shown, and the time before. */
  ranking?: { shown: Record<string, number>; before?: Record<string, number> | undefined } | undefined;
  /** Present once the host has ended the evening. */
  awards?: Award[] | undefined;
  /**
   * The version that undo goes back to. An `aside` is a step, such as an adjustment, that left the prompt open.
   * `removed` is the seat or the member that the step took out of the room. `goesBack` if it was the host's `next`,
   * or the host's pick of a card.
   */
  undo: { version: number; aside: boolean; removed?: string | undefined; goesBack?: true } | null;
}

export interface RoomState extends Play {
  code: string;
  /** Its place in the store's run of versions. A view's `version` is `revisionOf` the room. */
  version: number;
  /** How many replies have ever come by ballot, with no version of their own. */
  balloted: number;
  step: number;
  /** How far game time has fallen behind the server's. */
  lag: number;
  /** The latest pauses that have ended, oldest first. A move may have arrived before one and be played after it. */
  pauses: Pause[];
  setup: Setup;
  bank: BankRef | null;
  seats: Seat[];
  seatsGiven: number;
  teams: Team[];
  /** The seats that the host has removed during this game, oldest first. */
  removedSeats: RemovedSeat[];
  /** The names of the audience's members who were removed under an earlier release, by id. */
  removed: Record<string, string>;
  /** Absent until the host has done something to it. */
  audience?: AudienceRecord;
  /** Nobody may join. */
  locked: boolean;
  /** Present while questions are read aloud. `screen` is the name that the screen which reads gave itself. */
  reader?: { screen?: string | undefined } | undefined;
  pausedAt: number | null;
  timeLimit?: TimeLimit | undefined;
  /** When an undo or a new game last threw the open prompt away. No earlier move counts. */
  voidedAt: number;
  /** The token hashes of the host's other devices. */
  consoles: string[];
  /** The games that were finished before this one, since the room last had a champion. */
  evening?: CountedGame[] | undefined;
  /** Who last had a part that goes round from game to game. */
  leader?: string | undefined;
  /** In an evening that was planned, the shows after this one. */
  lineUp?: Setup[] | undefined;
  /** The last version of each earlier game that has a report. */
  pastGames: number[];
  /** For each of those that the host has since ruled on, the version whose `amended` holds the outcome. */
  amendedIn?: Record<number, number>;
  /** What the move which made this version left an earlier game with, if it was a ruling on one. */
  amended?: Pick<Play, 'scores' | 'rightAlong' | 'ledger' | 'rulings'> | undefined;
  /** The `source` of each question that this game has opened, in order. */
  opened: number[];
  /** By its place in the pack, the choices that a question had when the host put it back. People may have noted a letter. */
  putBack?: Record<number, AskedQuestion['choices']> | undefined;
  /** The questions that the move which made this version closed. */
  filed: AskedQuestion[];
  events: RoomEvent[];
}

export function freshPlay(): Play {
  return {
    status: 'lobby',
    game: null,
    prompt: null,
    round: 1,
    roundDeadline: null,
    scores: {},
    rightAlong: undefined,
    finalists: [],
    question: null,
    last: null,
    ledger: {},
    errand: null,
    worth: {},
    rulings: [],
    freshVerdicts: null,
    speakers: {},
    cutOffs: [],
    ranking: undefined,
    awards: undefined,
    undo: null,
  };
}

export function playOf(room: RoomState): Play {
  const fields = Object.keys(freshPlay()) as (keyof Play)[];
  return Object.fromEntries(fields.map((field) => [field, room[field]])) as unknown as Play;
}

export function emptyRoom(): Omit<RoomState, 'setup' | 'bank'> {
  const roster = { seats: [], seatsGiven: 0, teams: [], removedSeats: [], removed: {}, locked: false, consoles: [] };
  const history = { pastGames: [], opened: [], filed: [], events: [] };
  return {
    code: '',
    version: 0,
    balloted: 0,
    step: 0,
    lag: 0,
    pauses: [],
    voidedAt: 0,
    pausedAt: null,
    ...roster,
    ...history,
    ...freshPlay(),
  };
}
