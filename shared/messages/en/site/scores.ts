import { phrases } from '../../message.ts';

export default phrases({
  scores: 'Scores',
  rank: '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  rankOf: '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}',
  // The member who speaks for a team.
  speaks: '<bdi>{name}</bdi> speaks',
  // Follows the first name on a step of the podium.
  more: 'and {count} more',
  // The winners' names stand under this heading.
  result:
    '{result, select, none {No winner this time} joint {Joint winners} you {You win!} team {Your team wins!} other {The winner is}}',
  spokenResult:
    '{result, select, none {No winner this time} joint {Joint winners {names}} you {You win! {names}} team {Your team wins! {names}} other {The winner is {names}}}',
  timeLeft: 'Time left',
  secondsLeft: '{count, plural, one {# second left} other {# seconds left}}',
});
