import { phrases } from '../../message.ts';

/** The kinds of question, as the editor, the preview and the report name them. */
export default phrases({
  single: 'One answer',
  singleHint: 'Players type it, or pick it if you write choices below.',
  nearest: 'Nearest number',
  nearestHint: 'The nearest guess wins. In a category named “Tie-break”, the Quiz keeps it for a tie.',
  order: 'Put in order',
  orderHint: 'Players get the choices shuffled, and must put them all in order.',
  several: 'Several right',
  severalHint: 'Players must pick every right choice, and no other.',
  tolerance: '±{tolerance}',
});
