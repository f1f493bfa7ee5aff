import { phrases } from '../../message.ts';

/** What `primetime play` says in every game. Each game's own words are in `games/`. */
export default phrases({
  noSuchGame: 'There is no game "{game}". The games are {games}.',
  badUrl: '--url takes an address such as http://127.0.0.1:5500, not "{url}".',
  badSkill: '--bot takes easy, medium or hard, not "{skill}".',
  badOption: '--option takes KEY=VALUE, such as answerSeconds=30, not "{option}".',
  joinNeedsCode: "--join needs the room's code.",
  joinNeedsUrl: '--join needs --url, the address of the site that the room is on.',
  hostSetsOptions: "With --join, the room's host sets the pack and options.",
  hostAddsBots: "With --join, the room's host adds the bots.",
  unknownGame: 'This version of Primetime cannot play "{game}".',
  lessonsNotKept: "{folder} is in use or cannot be opened, so this game's lessons will not be kept.",

  askName: 'What is your name?',
  defaultName: 'Player',
  // In place of the name of a player who has left.
  unknownName: 'Someone',
  playerCount: '{count, plural, one {# player} other {# players}}',
  othersCanJoin: 'Others can join at {url} with the code below.',
  goodbye: 'Thanks for playing.',

  spaceKey: 'Space',
  // In place of what is being typed.
  hidden: '(hidden)',
  notAChoice: 'That key is not one of the choices.',
  keys: 'Tab opens the menu. Ctrl+C leaves.',
  yourMove: '{name}, your move',
  yourTimedMove: '{name}, your move ({seconds} s)',
  movedOn: 'The game has moved on.',

  paused: 'The game is paused.',
  waitingForStart: 'Waiting for the host to start a game. Ctrl+C leaves.',
  waitingForVerdict: "Waiting for the host's verdict…",
  waitingForAudience: 'Locked in. The audience is still answering…',
  waitingForHost: 'Waiting for the host…',
  waitingForPlayer: 'Waiting for {name}…',
  waitingForOthers: 'Waiting for the others…',

  start: 'Start',
  addBot: 'Add a bot',
  pause: 'Pause',
  resume: 'Resume',
  undo: 'Undo',
  skip: 'Skip this move',
  // Ending a round, by where it leads.
  'round-two': 'Next round',
  final: 'On to Final',
  'final-question': 'Close the wagers',
  'final-result': 'Close Final and end the game (no answer loses the wager)',
  results: 'End this last round, and the game',
  end: 'End the game',
  carryOn: 'Carry on',
  leave: 'Leave',
  anotherGame: 'Another game?',

  judgeTyped: 'Host, your verdict. {players}: "{response}"',
  judgeSpoken: 'Host, your verdict. {players}: answered aloud',
  answerKey: 'The key: {answers}',
  right: 'Right',
  wrong: 'Wrong',

  joined: '{name} joins.',
  countedLate: "{name}'s move came in time, and counts.",
  resumed: 'The game goes on.',
  undone: 'The host takes back a step.',
  removed: 'The host removes a player.',
  broughtBack: 'The host brings {name} back.',
  adjusted: "The host changes {name}'s score by {amount}.",
  ruledRight: 'The host rules that {name} was right.',
  ruledWrong: 'The host rules that {name} was wrong.',
  adjustedOne: 'The host changes a score.',
  ruledSomeRight: 'The host accepts {count, plural, one {an answer} other {an answer that # gave}}.',
  ruledSomeWrong: 'The host rejects {count, plural, one {an answer} other {an answer that # gave}}.',

  room: 'Room {code}: {title}.',
  players: 'Players: {names}',
  team: '{team}: {names}',
  // A team, and those of its members who are at this keyboard.
  ownTeam: '{team} ({names})',
  // `why` is a whole sentence.
  watching: 'Watching: {names}. {why}',
  youWatch: 'You are watching this one.',
  scores: 'Scores: {scores}',
  leaders: 'Leaders: {scores}',
  wonBy: 'Game over. Won by {names}.',
  noWinner: 'Game over. No player wins.',
});
