import { phrases } from '../../../message.ts';

export default phrases({
  rules: 'Spin for a question. Right: you score and spin again. Wrong: you pay.',
  round: 'Round {round}. Spins left: {spins}.',
  // Each holder is a name and a number.
  tokens: 'Tokens: {holders}.',
  vote: 'Vote for the category that {name} must answer.',
  spin: 'Spin',
  spendToken: 'Spend a token and spin again',
  keepToken: 'Keep it',
  spun: `{sector, select,
    category {{name} spins: a category.}
    lose_turn {{name} spins: lose turn.}
    free_turn {{name} spins: free turn.}
    bankrupt {{name} spins: bankrupt.}
    players_choice {{name} spins: player's choice.}
    opponents_choice {{name} spins: opponents' choice.}
    spin_again {{name} spins: spin again.}
    other {{name} spins: {sector}.}}`,
  categoryEmpty: '{category} has no question left.',
  tokenWon: '{name} gets a token.',
  tokenSpent: '{name} spends a token.',
  bankrupted: '{name} loses {amount, plural, one {{amount} point} other {{amount} points}}.',
});
