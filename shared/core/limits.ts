/** The product's stated limits. This file imports nothing, so the site may use it. */
export const LIMITS = {
  seats: 40,
  teams: 12,
  audience: 2000,
  consoles: 4,
  /** Sockets that watch one room with no token. */
  onlookers: 50,
  /** Sockets that watch with one player's or one member's token. */
  socketsEach: 4,
  nameLength: 24,
  /** Enough for 24 characters with a few combining marks each, but not for hundreds of marks stacked on one letter. */
  nameCodeUnits: 120,
  answerLength: 200,
  idempotencyKeyLength: 128,
  secretKeyMinLength: 16,
  moveBytes: 16_000,
  fileBytes: 4 * 1024 * 1024,
  unzippedBytes: 50 * 1024 * 1024,
  mediaBytes: 25 * 1024 * 1024,
  /** An invited teacher's uploads, in all. */
  quotaBytes: 500 * 1024 * 1024,
  quotaFiles: 5000,
  /** An upload this new may be in a draft that only a browser has, so it counts as used. */
  draftDays: 60,
  /** An upload that is unused for this long is deleted. */
  unusedDays: 30,
  guestPackBytes: 500 * 1024,
  packQuestions: 20_000,
  questionLength: 1000,
  treeThings: 50_000,
  treeLessons: 5000,
  treeTextLength: 200,
  matrixThings: 2000,
  matrixQuestions: 500,
  matricesEach: 100,
  /** The computer's questions and guesses together, in a game with a matrix. */
  guesserTurns: 20,
  /** What each of the other players may guess in that game. */
  guessesEach: 3,
  /** How many things that it knows are offered to a thinker who names theirs. */
  thingsOffered: 6,
  lineUp: 12,
  /** The questions that a new room is told its host has used. */
  seenQuestions: 5000,
  roomDays: 30,
  keyDays: 7,
  teachers: 500,
  classesEach: 100,
  pupils: 200,
  /** The length of a name on a class's list. A teacher's name and a class's have the same limit. */
  fullNameLength: 60,
  /** A class's games and homework together. */
  columns: 1000,
  homeworkQuestions: 1000,
  practiceQuestions: 10,
  /** A class that is unused for this long is erased. */
  classDays: 400,
  pairingMinutes: 10,
  lessonMinutes: 480,
} as const;

/** A move that arrives this long after its deadline still counts. */
export const GRACE_MS = 500;
