import { phrases } from '../../message.ts';

export default phrases({
  scores: 'Scores',
  rank: '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  rankOf: '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}',
  // The member who speaks for a team.
  speaks: '<bdi>{name}</bdi> speaks',
});
